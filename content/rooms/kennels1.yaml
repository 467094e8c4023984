# Rats. The middle is open, so that a charge can be seen coming and sidestepped.
title: The Gnawed Pens
layout: |
  ###########################
  ###########################
  ######......,,,......######
  ##..........,,,..........##
  ##..........,,,..........##
  ##.......#..,,,..#.......##
  ##..........,,,..........##
  ######......,,,......######
  ######......,,,......######
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ###########.,,,.###########
  ###########.,,,.###########
  ###########################
entryPoints:
  - {id: south, x: 13, y: 3}
  - {id: north, x: 13, y: 12}
exits:
  - {id: back, x: 13, y: 1, to: selection, entry: kennels}
  - {id: onward, x: 13, y: 14, to: kennels2, entry: south, requiresClear: true}
enemySpawns:
  - {id: rat1, kind: rat, x: 7, y: 8}
  - {id: rat2, kind: rat, x: 19, y: 9}
  - {id: rat3, kind: rat, x: 12, y: 12}
props:
  - {prop: torch, x: 7, y: 14}
  - {prop: torch, x: 11, y: 14}
  - {prop: torch, x: 15, y: 14}
  - {prop: torch, x: 19, y: 14}
  - {prop: torch, x: 4, y: 7}
  - {prop: torch, x: 22, y: 7}
  - {prop: torch, x: 3, y: 13}
  - {prop: torch, x: 23, y: 13}
  - {prop: chains, x: 9, y: 14}
  - {prop: chains, x: 17, y: 14}
  - {prop: chains, x: 2, y: 7}
  - {prop: chains, x: 24, y: 7}
  - {prop: chains, x: 5, y: 13}
  - {prop: chains, x: 21, y: 13}
  - {prop: brazier, x: 11, y: 1}
  - {prop: brazier, x: 15, y: 1}
  - {prop: candles, x: 6.5, y: 3}
  - {prop: candles, x: 19.5, y: 3}
  - {prop: bones, x: 3, y: 4}
  - {prop: bones, x: 23, y: 11}
  - {prop: bones, x: 8, y: 6}
  - {prop: bones, x: 18, y: 12}
  - {prop: bones, x: 3, y: 10.5, flip: true}
  - {prop: skull, x: 22, y: 4}
  - {prop: skull, x: 4.5, y: 11.5}
  - {prop: grate, x: 9, y: 7}
  - {prop: grate, x: 17, y: 7}
  - {prop: puddle, x: 17.6, y: 6.2}
  - {prop: puddle, x: 7, y: 12}
  - {prop: moss, x: 2, y: 6}
  - {prop: moss, x: 20, y: 13}
  - {prop: moss, x: 10, y: 3}
  - {prop: rubble, x: 24, y: 3}
  - {prop: rubble, x: 16, y: 4}
  - {prop: amphorae, x: 2, y: 12}
  - {prop: amphorae, x: 24, y: 6}
  - {prop: amphora, x: 2, y: 3}
