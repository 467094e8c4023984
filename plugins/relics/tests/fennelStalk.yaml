# A heavy blow kindles, and a burning enemy that is killed takes its neighbour with it.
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
      - giveItem: {itemId: fennelStalk}
      - body: {entity: $foe, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 30}
      - body: {entity: $other, x: 7.8, y: 4, layer: enemy}
      - fighter: {entity: $other, faction: monster, health: 100}
  - wait: 0.2
  - press: heavyAttack
  - state: {statusEffect: {entity: $foe, tag: burn}}
    within: 0.5
  - expect: {damageTaken: {entity: $other, amount: 14, damageType: fire}}
    within: 2.5
  - state: {statusEffect: {entity: $other, tag: burn}}
