# A dash cuts those that it passes, and robs the one that it kills.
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
      - grantBoon: {boonId: cutpurse}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - body: {entity: $weak, x: 6, y: 3.6, layer: enemy}
      - fighter: {entity: $weak, faction: monster, health: 5}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - state: {updateHealth: {entity: $foe, health: 291}}
    within: 1
  - state: {itemHeld: {tag: gold, count: 3}}
    within: 1
