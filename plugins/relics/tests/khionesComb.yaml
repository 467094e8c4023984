# The third spear wound bites both, and freezes the lesser enemy but not the boss.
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
      - giveItem: {itemId: khionesComb}
      - giveItem: {itemId: spear}
      - body: {entity: $foe, x: 4.7, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
      - body: {entity: $boss, x: 6.6, y: 4, layer: enemy, mass: 20}
      - fighter: {entity: $boss, faction: monster, health: 500}
  - wait: 0.2
  - press: weapon4
  - press: attack
  - wait: 0.5
  - press: attack
  - wait: 0.5
  - noState: {statusEffect: {effect: freeze}}
  - press: attack
  - expect: [{damageTaken: {entity: $foe, amount: 6}}, {damageTaken: {entity: $boss, amount: 6}}]
  - state: {statusEffect: {entity: $foe, tag: freeze}}
  - noState: {statusEffect: {entity: $boss}}
