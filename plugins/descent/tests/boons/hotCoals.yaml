# The coals wait for whoever comes later.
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
      - grantBoon: {boonId: hotCoals}
      - body: {entity: $foe, x: 10, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - wait: 1
  - publish: {moveEntity: {entity: $foe, x: 5, y: 3}}
  - expect: {damageTaken: {entity: $foe, amount: 4, via: hotCoals}}
