# Only a heavy kill heals, and two at once heal once.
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
      - giveItem: {itemId: atroposShears}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 5}
      - body: {entity: $one, x: 5.9, y: 4.4, layer: enemy}
      - fighter: {entity: $one, faction: monster, health: 5}
      - body: {entity: $two, x: 5.9, y: 3.6, layer: enemy}
      - fighter: {entity: $two, faction: monster, health: 5}
  - wait: 0.2
  - publish: {setHealth: {target: $player, health: 50}}
  - press: attack
  - expect: {entityDied: {entity: $near}}
  - never: {heal: {}}
    for: 0.4
  - press: heavyAttack
  - expect: [{entityDied: {entity: $one}}, {entityDied: {entity: $two}}]
  - wait: 0.1
  - state: {updateHealth: {entity: $player, health: 54}}
