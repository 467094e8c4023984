# Skeleton Warriors come round both sides of the tombs, with a Spider behind them.
title: Hall of the Houndkeepers
layout: |
  #############################
  #############################
  #####........,,,........#####
  #####........,,,........#####
  #####........,,,........#####
  ##......###..,,,..###......##
  ##......###..,,,..###......##
  ##...........,,,...........##
  ##.,,,,,,,,,,,,,,,,,,,,,,,.##
  ##...........,,,...........##
  ##......###..,,,..###......##
  ##......###..,,,..###......##
  #####........,,,........#####
  #####........,,,........#####
  #####........,,,........#####
  ############.,,,.############
  ############.,,,.############
  ############.,,,.############
  #############################
entryPoints:
  - {id: south, x: 14, y: 3}
  - {id: north, x: 14, y: 15}
exits:
  - {id: back, x: 14, y: 1, to: kennels2, entry: north}
  - {id: onward, x: 14, y: 17, to: kennels4, entry: south, requiresClear: true}
enemySpawns:
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 6, y: 10}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 22, y: 10}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 14, y: 12}
  - {id: spider1, kind: spider, x: 14, y: 15}
  - {id: rat1, kind: rat, x: 6, y: 15}
  - {id: rat2, kind: rat, x: 22, y: 15}
props:
  - {prop: torch, x: 7, y: 17}
  - {prop: torch, x: 12, y: 17}
  - {prop: torch, x: 16, y: 17}
  - {prop: torch, x: 21, y: 17}
  - {prop: torch, x: 9, y: 12}
  - {prop: torch, x: 19, y: 12}
  - {prop: torch, x: 9, y: 7}
  - {prop: torch, x: 19, y: 7}
  - {prop: torch, x: 3, y: 14}
  - {prop: torch, x: 25, y: 14}
  - {prop: banner, x: 10, y: 17}
  - {prop: banner, x: 18, y: 17}
  - {prop: chains, x: 8, y: 12}
  - {prop: chains, x: 20, y: 12}
  - {prop: chains, x: 10, y: 7}
  - {prop: chains, x: 18, y: 7}
  - {prop: brazier, x: 12, y: 1}
  - {prop: brazier, x: 16, y: 1}
  - {prop: sarcophagus, x: 2.6, y: 13.1}
  - {prop: sarcophagus, x: 25.4, y: 13.1}
  - {prop: sarcophagus, x: 2.6, y: 6.9}
  - {prop: sarcophagus, x: 25.4, y: 6.9}
  - {prop: statue, x: 2, y: 10}
  - {prop: statue, x: 26, y: 10, flip: true}
  - {prop: candles, x: 2, y: 9}
  - {prop: candles, x: 26, y: 9}
  - {prop: candles, x: 5.2, y: 4}
  - {prop: candles, x: 22.8, y: 4}
  - {prop: bones, x: 11, y: 9}
  - {prop: bones, x: 21, y: 5}
  - {prop: bones, x: 7, y: 14}
  - {prop: skull, x: 17, y: 11}
  - {prop: skull, x: 8, y: 5}
  - {prop: rubble, x: 16.5, y: 5}
  - {prop: rubble, x: 22, y: 13}
  - {prop: moss, x: 5, y: 16}
  - {prop: moss, x: 11, y: 4}
  - {prop: web, x: 23, y: 16, flip: true}
  - {prop: grate, x: 14, y: 10}
