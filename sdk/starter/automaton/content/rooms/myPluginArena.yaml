title: My Plugin Arena
layout: |
  ###################
  ###################
  ###.............###
  #.................#
  #...#.........#...#
  #.......,,,.......#
  #......,,,,,......#
  #.......,,,.......#
  #...#.........#...#
  #.................#
  ###.............###
  ###################
entryPoints: [{id: start, x: 9, y: 2}]
enemySpawns: [{kind: myPlugin, x: 9, y: 8}]
exits: [{id: hub, x: 9, y: 10, to: selection, requiresClear: true}]
props:
  - {prop: brazier, x: 3.2, y: 9}
  - {prop: brazier, x: 14.8, y: 9}
  - {prop: brazier, x: 3.2, y: 1.2}
  - {prop: brazier, x: 14.8, y: 1.2}
  - {prop: torch, x: 7, y: 10}
  - {prop: torch, x: 11, y: 10}
  - {prop: rubble, x: 6, y: 4}
  - {prop: bones, x: 13, y: 5}
