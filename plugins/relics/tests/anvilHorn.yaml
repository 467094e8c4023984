# The hammer's slam stuns, and the next blow ends the stun in a blast.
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
      - giveItem: {itemId: anvilHorn}
      - giveItem: {itemId: hammer}
      - body: {entity: $foe, x: 4.8, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon5
  - press: heavyAttack
  - never: {damageTaken: {via: item}}
    for: 1.25
  - press: weapon1
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 18, via: item}}
  - noState: {statusEffect: {effect: freeze}}
