# A dash brings lightning on the two nearest.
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
      - grantBoon: {boonId: wordFromAbove}
      - body: {entity: $foe, x: 8, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - body: {entity: $next, x: 8, y: 5, layer: enemy}
      - fighter: {entity: $next, faction: monster, health: 300}
      - body: {entity: $last, x: 9.5, y: 3, layer: enemy}
      - fighter: {entity: $last, faction: monster, health: 300}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - state: [{updateHealth: {entity: $foe, health: 280}}, {updateHealth: {entity: $next, health: 280}}]
    within: 1
  - state: {updateHealth: {entity: $last, health: 300}}
