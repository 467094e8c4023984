# Even a quick blow of the hammer breaks a wind-up and throws far.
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
      - grantWeapon: {weapon: hammer}
      - body: {entity: $foe, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon5
  - press: attack
  - expect: {damageTaken: {entity: $foe, weapon: hammer, amount: 19, interrupts: true}}
  - state: {position: {entity: $foe, x: {above: 7.3}}}
    within: 0.5
