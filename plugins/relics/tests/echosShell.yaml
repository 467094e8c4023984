# An arrow comes back off a wall, and its echoes fan out beyond its victim.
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
      - giveItem: {itemId: echosShell}
      - body: {entity: $foe, x: 6, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
      - body: {entity: $left, x: 8, y: 4.9, layer: enemy}
      - fighter: {entity: $left, faction: monster, health: 100}
      - body: {entity: $right, x: 8, y: 3.1, layer: enemy}
      - fighter: {entity: $right, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon3
  - press: attack
  - expect: [{damageTaken: {entity: $left, amount: 5}}, {damageTaken: {entity: $right, amount: 5}}]
  - publish: [{aim: {angle: 180}}, {moveEntity: {entity: $player, x: 2, y: 4}},
              {moveEntity: {entity: $foe, x: 4, y: 4}}]
  - wait: 0.4
  - press: attack
  - expect: {damageTaken: {entity: $foe, weapon: bow}}
