# At tier 2 stabs make the hero keen until a wound, and at tier 3 a keen dash cuts.
plugins: [items, player]
room:
  layout: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - giveItem: {itemId: knifeUpgrade}
      - body: {entity: $foe, x: 4.9, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 500}
  - wait: 0.2
  - press: weapon2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 9.6}}
  - never: {applyEffect: {effect: keenEdge}}
    for: 0.3
  - publish: {giveItem: {itemId: knifeUpgrade}}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 11.2}}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 11.54}}
  - hold: right
  - press: dash
  - release: right
  - expect: {playerDashed: {}}
  - never: {damageTaken: {via: item}}
  - publish: {giveItem: {itemId: knifeUpgrade}}
  - wait: 0.2
  - hold: left
  - press: dash
  - release: left
  - expect: {damageTaken: {entity: $foe, amount: 14, via: item}}
  - wait: 0.4
  - publish: {dealDamage: {target: $player, amount: 1}}
  - noState: {statusEffect: {tag: keenEdge}}
    within: 0.1
