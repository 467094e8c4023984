# A heavy blow breaks a Danaid's long wind-up. Left alone, she throws water that slows.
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
  - publish: {spawnEntity: {entity: $danaid, kind: danaid, x: 6.3, y: 4}}
  - expect: {sprite: {entity: $danaid, animation: windup}}
    within: 2.5
  - wait: 0.5
  - press: heavyAttack
  - expect: {sprite: {entity: $danaid, animation: stunned}}
  - never: {launchProjectile: {}}
    for: 2.5
  - expect: {damageTaken: {entity: $player, source: $danaid}}
    within: 2
  - state: {statusEffect: {entity: $player, effect: slow}}
    within: 0.1
