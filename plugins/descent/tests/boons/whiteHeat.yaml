# One hit spends the heat, which comes back.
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
      - grantBoon: {boonId: whiteHeat}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 19, via: whiteHeat}}
  - wait: 0.5
  - press: attack
  - never: {damageTaken: {via: whiteHeat}}
    for: 3
  - publish: {moveEntity: {entity: $foe, x: 5.4, y: 3}}
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 19, via: whiteHeat}}
