# The spear strikes all in its line and nobody beside it, and its lunge reaches further.
plugins: [player]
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
      - grantWeapon: {weapon: spear}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 100}
      - body: {entity: $far, x: 6.5, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 100}
      - body: {entity: $beside, x: 5, y: 5.2, layer: enemy}
      - fighter: {entity: $beside, faction: monster, health: 100}
      - body: {entity: $beyond, x: 7.7, y: 4, layer: enemy}
      - fighter: {entity: $beyond, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon4
  - press: attack
  - expect:
      - damageTaken: {entity: $near, weapon: spear, amount: 11}
      - damageTaken: {entity: $far, weapon: spear, amount: 11}
  - wait: 0.5
  - state: {updateHealth: {entity: $beyond, health: 100}}
  - press: heavyAttack
  - expect: {damageTaken: {entity: $beyond, amount: 27, interrupts: true}}
  - state: {position: {entity: $player, x: {above: 5}}}
    within: 0.5
  - state: {updateHealth: {entity: $beside, health: 100}}
