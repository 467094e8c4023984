# One attack in each room is turned, and those near are petrified.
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
      - giveItem: {itemId: aegisTassel}
      - body: {entity: $foe, x: 5.5, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - publish: {dealDamage: {target: $player, source: $foe, amount: 10, via: attack}}
  - expect: {damageBlocked: {entity: $player}}
  - state: {statusEffect: {entity: $foe, tag: gorgonStruck, effect: freeze}}
    within: 0.1
  - wait: 0.1
  - publish: {dealDamage: {target: $player, source: $foe, amount: 10, via: attack}}
  - expect: {damageTaken: {entity: $player, amount: 10}}
  - publish: {enterRoom: {roomId: scenario}}
  - state: {statusEffect: {tag: underAegis}}
    within: 1
  - reload: true
  - state: {statusEffect: {tag: underAegis}}
    within: 1
  - publish: {takeItem: {itemId: aegisTassel}}
  - noState: {statusEffect: {tag: underAegis}}
    within: 0.2
