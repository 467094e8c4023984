# At tier 2 the far end slows, and at tier 3 the lunge throws a second spear.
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
      - giveItem: {itemId: spear}
      - giveItem: {itemId: spearUpgrade}
      - body: {entity: $foe, x: 5.5, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
      - body: {entity: $far, x: 10.5, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon4
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 13.2}}
  - never: {applyEffect: {effect: slow}}
  - publish: {giveItem: {itemId: spearUpgrade}}
  - wait: 0.2
  - press: attack
  - expect: {applyEffect: {target: $foe, effect: slow}}
  - wait: 0.5
  - press: heavyAttack
  - never: {launchProjectile: {}}
  - publish: {giveItem: {itemId: spearUpgrade}}
  - wait: 0.2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $far, amount: 9, via: item}}
