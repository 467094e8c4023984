# A dash sets down a tripod, which shoots and then falls apart.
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
      - grantBoon: {boonId: brazenTripod}
      - body: {entity: $foe, x: 9, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - expect: {spawnEntity: {entity: $tripod, kind: brazenTripod}}
  - expect: {damageTaken: {entity: $foe, amount: 6}}
    within: 3
  - expect: {entityDied: {entity: $tripod}}
    within: 9
