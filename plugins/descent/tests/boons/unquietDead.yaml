# A kill wounds an enemy far away.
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
      - grantBoon: {boonId: unquietDead}
      - body: {entity: $weak, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $weak, faction: monster, health: 5}
      - body: {entity: $foe, x: 10, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 16, via: unquietDead}}
