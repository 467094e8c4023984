# A dash throws rivets behind as well as ahead.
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
      - grantBoon: {boonId: fieryWheel}
      - body: {entity: $foe, x: 2, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - expect: {damageTaken: {entity: $foe, amount: 6, via: fieryWheel}}
