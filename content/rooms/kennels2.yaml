# Spiders. Every pillar and stub of wall breaks their line of sight.
title: The Weavers' Gallery
layout: |
  ###########################
  ###########################
  #####.......,,,.......#####
  #####.......,,,.......#####
  ##..........,,,..........##
  ##....#...#.,,,.#...#....##
  ##.......................##
  ##.......................##
  #####.......###.......#####
  #####...#...###...#...#####
  ##.......................##
  ##.......................##
  ##....#...#.....#...#....##
  ##..........,,,..........##
  ##..........,,,..........##
  ##########..,,,..##########
  ##########..,,,..##########
  ##########..,,,..##########
  ###########################
entryPoints:
  - {id: south, x: 13, y: 3}
  - {id: north, x: 13, y: 15}
exits:
  - {id: back, x: 13, y: 1, to: kennels1, entry: north}
  - {id: onward, x: 13, y: 17, to: kennels3, entry: south, requiresClear: true}
enemySpawns:
  - {id: spider1, kind: spider, x: 4, y: 12}
  - {id: spider2, kind: spider, x: 22, y: 12}
  - {id: spider3, kind: spider, x: 13, y: 14}
props:
  - {prop: torch, x: 7, y: 17}
  - {prop: torch, x: 11, y: 17}
  - {prop: torch, x: 15, y: 17}
  - {prop: torch, x: 19, y: 17}
  - {prop: torch, x: 13, y: 9}
  - {prop: torch, x: 3, y: 9}
  - {prop: torch, x: 23, y: 9}
  - {prop: torch, x: 3, y: 15}
  - {prop: torch, x: 23, y: 15}
  - {prop: brazier, x: 10, y: 1}
  - {prop: brazier, x: 16, y: 1}
  - {prop: candles, x: 2.3, y: 4}
  - {prop: candles, x: 23.7, y: 4}
  - {prop: candles, x: 8, y: 4}
  - {prop: candles, x: 18, y: 4}
  - {prop: candles, x: 13, y: 11}
  - {prop: web, x: 2, y: 14}
  - {prop: web, x: 24, y: 14, flip: true}
  - {prop: web, x: 5, y: 16}
  - {prop: web, x: 21, y: 16, flip: true}
  - {prop: web, x: 2, y: 8}
  - {prop: web, x: 24, y: 8, flip: true}
  - {prop: bones, x: 4, y: 6}
  - {prop: bones, x: 21, y: 11.5}
  - {prop: bones, x: 9, y: 15}
  - {prop: skull, x: 17, y: 8}
  - {prop: skull, x: 3, y: 11}
  - {prop: moss, x: 11, y: 8}
  - {prop: moss, x: 19, y: 15}
  - {prop: moss, x: 22, y: 5}
  - {prop: rubble, x: 7, y: 11}
  - {prop: rubble, x: 15.5, y: 11}
  - {prop: puddle, x: 9.5, y: 11}
  - {prop: brokenColumn, x: 2, y: 11}
  - {prop: brokenColumn, x: 24, y: 11}
