# An obol is thrown only in a fight, and only while there is one.
plugins: [items, player, relics]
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
      - giveItem: {itemId: plutusPurse}
      - giveItem: {itemId: gold}
      - body: {entity: $foe, x: 9, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - press: heavyAttack
  - never: {launchProjectile: {}}
  - publish: {roomHold: {tag: fight}}
  - wait: 0.3
  - press: heavyAttack
  - expect: {damageTaken: {entity: $foe, amount: 12}}
  - noState: {itemHeld: {tag: gold}}
  - wait: 0.5
  - press: heavyAttack
  - never: {launchProjectile: {}}
