# The slam stuns all round, but not twice running, and nobody as great as a head of Cerberus.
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
      - body: {entity: $behind, x: 3, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 100}
      - body: {entity: $boss, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $boss, faction: monster, health: 125}
  - wait: 0.2
  - press: weapon5
  - press: heavyAttack
  - state: {statusEffect: {entity: $behind, tag: seeingStars, effect: freeze}}
    within: 1
  - never: {applyEffect: {target: $boss, effect: seeingStars}}
    for: 0.6
  - press: heavyAttack
  - expect: {damageTaken: {entity: $behind, amount: 33}}
  - expect: {damageTaken: {entity: $behind, amount: 33}}
  - never: {applyEffect: {effect: seeingStars}}
  - noState: {statusEffect: {effect: freeze}}
