# Briars reach an enemy that the sword does not.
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
      - grantBoon: {boonId: briarPath}
      - body: {entity: $foe, x: 8, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $foe, amount: 6, via: briarPath}}
