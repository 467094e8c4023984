foes:
  - {id: rat, name: Rat, role: melee, cost: 1.5, tiers: [1, 2], most: 4}
  - {id: spider, name: Spider, role: ranged, cost: 2, most: 2, weight: 0.6}
  - {id: skeletonWarrior, name: Skeleton Warrior, role: melee, cost: 2}
  - {id: necromancer, name: Necromancer, role: support, cost: 5, tiers: [2, 3], most: 1}
  - {id: whelp, role: melee, cost: 2, tiers: [1]}
  - {id: styxFrog, role: ranged, cost: 3, tiers: [1, 2], most: 2}
  - {id: strix, role: ranged, cost: 3, tiers: [1], most: 2}
  - {id: blackOx, role: brute, cost: 5, tiers: [1, 3], most: 1}
  - {id: spartos, role: brute, cost: 4, tiers: [2], most: 2, elite: false}    # one that mended behind his shield could outlast anyone
  - {id: torchNymph, role: support, cost: 3, tiers: [2, 3], most: 1}
  - {id: danaid, role: ranged, cost: 3.5, tiers: [2], most: 2}
  - {id: eurynomos, role: melee, cost: 3.5, tiers: [2], most: 3}
  - {id: amphisbaena, role: brute, cost: 5, tiers: [3], most: 2}
  - {id: cinder, role: melee, cost: 2, tiers: [3], most: 4, elite: false}
  - {id: empusa, role: ranged, cost: 5, tiers: [3], most: 2}
  - {id: ker, role: melee, cost: 4, tiers: [3], most: 2}

  # These come only with another. Those in code are here for their names.
  - {id: amphisbaenaHalf, weight: 0}
  - {id: nameless, weight: 0}
  - {id: drownedHand, weight: 0}
  - {id: cerberus, name: Cerberus, weight: 0}
  - {id: demon, name: The Demon, weight: 0}
  - {id: slimeyBoy, name: Slimey Boy, weight: 0}

formations:
  - {id: pack, roles: [melee, melee]}
  - {id: screen, roles: [melee, ranged, melee], weight: 2}
  - {id: phalanx, roles: [brute, ranged, melee], weight: 2}
  - {id: battery, roles: [ranged, melee, ranged]}
  - {id: retinue, roles: [brute, support, melee], tiers: [2, 3], weight: 2}

elites:
  - {id: armoured, group: body}
  - {id: swift, group: body}
  - {id: mending, group: body}
  - {id: vengeful, group: temper}
  - {id: searing, group: temper}
  - {id: rallying, group: temper}
