# A Spartos blocks the sword from the front. A dash past his shield finds his back.
room:
  layout: |
    ################
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    ################
  entryPoints: [{id: start, x: 5, y: 4}]
steps:
  - publish: {aim: {angle: 0}}
  - publish: {spawnEntity: {entity: $spartos, kind: spartos, x: 6.4, y: 4}}
  - expect: {shape: {entity: $spartos, tag: warning}}
  - expect: {damageTaken: {entity: $player, source: $spartos, amount: 14}}
  - wait: 0.45
  - hold: right
    for: 0.25
  - press: attack
  - expect: {damageBlocked: {entity: $spartos}}
  - wait: 0.3
  - hold: right
  - press: dash
  - wait: 0.2
  - release: right
  - publish: {aim: {angle: 180}}
  - press: attack
  - expect: {damageTaken: {entity: $spartos, source: $player}}
    within: 0.3
  - state: {modifier: {entity: $spartos, tag: guard}}
