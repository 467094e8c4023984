arms:
  - {id: sword, name: Sword, text: A wide sweep. It is made for crowds.}
  - id: knife
    name: Knife
    text: The most damage, from within everything's reach.
  - id: bow
    name: Bow
    text: The safest place to fight from, so all that does reach you hurts a little over twice as much.
    modifiers: {stat: damage_taken, factor: 2.2}
  - id: spear
    name: Spear
    text: A long, narrow thrust through all in its line.
    deed: firstBlood
  - id: hammer
    name: Hammer
    text: Slow, but every blow breaks an attack. You go down with 50 more health.
    modifiers: {stat: max_health, add: 50}
    deed: halfway

keepsakes:
  - id: witchfire
    name: Witchfire
    text: Hecate's gift of a ring of flame, and a potion.
    publish: [{giveItem: {itemId: areaSpell}}, &potion {giveItem: {itemId: healthPotion}}]
  - id: veil
    name: Moonless Veil
    text: Hecate's gift of going unseen, a potion, and two more rerolls.
    publish: [{giveItem: {itemId: invisibility}}, *potion, {giveRerolls: {count: 2}}]
    deed: untouched
  - id: lastStand
    name: Last Stand
    text: Hecate's gift for when all is nearly lost, and two potions.
    publish: [{giveItem: {itemId: lastStand}}, *potion, *potion]
    deed: firstBlood
  - id: fare
    name: The Fare
    text: Witchfire and 150 obols, but no potion.
    publish: [{giveItem: {itemId: areaSpell}}, {giveItem: {itemId: gold, count: 150}}]
    deed: miser
  - id: favour
    name: Old Favour
    text: A rare boon before the first blow, but no gift and no potion.
    publish: {offerBoons: {rarity: rare}}
    deed: bottom

deeds:
  - {id: firstBlood, name: Past the Gate, text: Beat the first boss., when: descent.tier >= 2}
  - {id: halfway, name: Among the Bones, text: Beat the second boss., when: descent.tier >= 3}
  - {id: bottom, name: The Bottom, text: Win a run., when: descent.won}
  - {id: untouched, name: Not a Scratch, text: Win three fights of one run unhurt., when: descent.unhurt >= 3}
  - {id: miser, name: You Can Take It With You, text: Carry 300 obols., when: has.gold >= 300}
  - {id: matchmaker, name: Matchmaker, text: Take a boon of two gods., when: descent.duos >= 1}
  - {id: pious, name: Everybody's Favourite, text: Hold ten boons., when: descent.boons >= 10}
  - {id: sworn, name: By the Styx, text: Win with pacts worth 50% or more., when: [descent.won, descent.pacts >= 50]}
  - {id: deeper, name: Below the Bottom, text: Reach chamber 24., when: descent.depth >= 24}
