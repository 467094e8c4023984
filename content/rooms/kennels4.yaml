# The Necromancer, with room around him for what he raises.
title: The Bonecaller's Rotunda
layout: |
  ###########################
  ###########################
  ########....,,,....########
  #####.......,,,.......#####
  #####.......,,,.......#####
  ###.....#..,,,,,..#.....###
  ###.......,,,,,,,.......###
  ###.......,,,,,,,.......###
  ###...#...,,,,,,,...#...###
  ###.......,,,,,,,.......###
  ###.......,,,,,,,.......###
  ###.....#..,,,,,..#.....###
  #####.......,,,.......#####
  #####.......,,,.......#####
  ########....,,,....########
  ###########.,,,.###########
  ###########.,,,.###########
  ###########.,,,.###########
  ###########################
entryPoints:
  - {id: south, x: 13, y: 3}
  - {id: north, x: 13, y: 15}
exits:
  - {id: back, x: 13, y: 1, to: kennels3, entry: north}
  - {id: onward, x: 13, y: 17, to: selection, entry: kennels, requiresClear: true}
enemySpawns:
  - {id: necromancer1, kind: necromancer, x: 13, y: 11}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 9, y: 11}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 17, y: 11}
props:
  - {prop: mosaic, x: 13, y: 10}
  - {prop: torch, x: 11, y: 17}
  - {prop: torch, x: 15, y: 17}
  - {prop: torch, x: 6, y: 16}
  - {prop: torch, x: 20, y: 16}
  - {prop: torch, x: 4, y: 14}
  - {prop: torch, x: 22, y: 14}
  - {prop: banner, x: 9, y: 17}
  - {prop: banner, x: 17, y: 17}
  - {prop: brazier, x: 11, y: 1}
  - {prop: brazier, x: 15, y: 1}
  - {prop: brazier, x: 3, y: 7}
  - {prop: brazier, x: 23, y: 7}
  - {prop: statue, x: 8, y: 16}
  - {prop: statue, x: 18, y: 16, flip: true}
  - {prop: sarcophagus, x: 5.6, y: 4.9}
  - {prop: sarcophagus, x: 20.4, y: 4.9}
  - {prop: candles, x: 10, y: 12.5}
  - {prop: candles, x: 16, y: 12.5}
  - {prop: candles, x: 10, y: 7.5}
  - {prop: candles, x: 16, y: 7.5}
  - {prop: bones, x: 7, y: 12}
  - {prop: bones, x: 19, y: 8.5}
  - {prop: bones, x: 10, y: 5}
  - {prop: bones, x: 16, y: 15}
  - {prop: skull, x: 4, y: 10}
  - {prop: skull, x: 22, y: 11}
  - {prop: skull, x: 17, y: 5}
  - {prop: rubble, x: 21, y: 14}
  - {prop: web, x: 3, y: 13}
  - {prop: web, x: 23, y: 13, flip: true}
  - {prop: moss, x: 5, y: 8}
