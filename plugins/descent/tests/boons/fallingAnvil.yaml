# A heavy hit drops an anvil, but not twice running.
plugins: [descent]
room:
  layout: |
    #############
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #############
  entryPoints: [{id: start, x: 4, y: 3}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: fallingAnvil}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $foe, amount: 16, via: fallingAnvil}}
  - wait: 0.5
  - press: heavyAttack
  - never: {damageTaken: {via: fallingAnvil}}
    for: 0.8
