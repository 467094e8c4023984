# A dash leads up a shade, which fights.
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
      - grantBoon: {boonId: guideOfSouls}
      - body: {entity: $foe, x: 9, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - expect: {spawnEntity: {kind: guidedShade}}
  - expect: {damageTaken: {entity: $foe, amount: 9}}
    within: 4
