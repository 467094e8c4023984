# The Demon's hall. It has no tight corner, so that there is always a way out of a smash.
title: The Throne of the Abyss
layout: |
  #############################
  #############################
  ##########...,,,...##########
  #######......,,,......#######
  #####........,,,........#####
  ####.......,,,,,,,.......####
  ###.......,,,...,,,.......###
  ###...#..,,.......,,..#...###
  ###......,,..,,,..,,......###
  ###......,,..,,,..,,......###
  ###......,,..,,,..,,......###
  ###...#..,,.......,,..#...###
  ###.......,,,...,,,.......###
  ####.......,,,,,,,.......####
  #####........,,,........#####
  #######......,,,......#######
  ##########...,,,...##########
  #############################
  #############################
entryPoints:
  - {id: south, x: 14, y: 4.5}
exits:
  - {id: onward, x: 14, y: 17, to: selection, requiresClear: true}
enemySpawns:
  - {id: demon, kind: demon, x: 14, y: 9}
props:
  # The north wall
  - {prop: statue, x: 12, y: 16}
  - {prop: statue, x: 16, y: 16, flip: true}
  - {prop: brazier, x: 10, y: 16}
  - {prop: brazier, x: 18, y: 16}
  - {prop: banner, x: 11, y: 17}
  - {prop: banner, x: 17, y: 17}
  - {prop: chains, x: 9, y: 16}
  - {prop: chains, x: 19, y: 16}
  - {prop: torch, x: 7, y: 16}
  - {prop: torch, x: 21, y: 16}
  - {prop: chains, x: 6, y: 15}
  - {prop: chains, x: 22, y: 15}
  - {prop: banner, x: 5, y: 15}
  - {prop: banner, x: 23, y: 15}
  - {prop: torch, x: 3, y: 13}
  - {prop: torch, x: 25, y: 13}
  # The south wall and the sides
  - {prop: brazier, x: 10, y: 2}
  - {prop: brazier, x: 18, y: 2}
  - {prop: brazier, x: 3, y: 6}
  - {prop: brazier, x: 25, y: 6}
  - {prop: brokenColumn, x: 5, y: 4}
  - {prop: brokenColumn, x: 23, y: 4, flip: true}
  # A ring of candles for the names that were fed to it
  - {prop: candles, x: 10.5, y: 12.2}
  - {prop: candles, x: 17.5, y: 12.2}
  - {prop: candles, x: 10.5, y: 5.8}
  - {prop: candles, x: 17.5, y: 5.8}
  - {prop: candles, x: 8.4, y: 9}
  - {prop: candles, x: 19.6, y: 9}
  # Leavings
  - {prop: grate, x: 4, y: 9}
  - {prop: grate, x: 24, y: 9}
  - {prop: bones, x: 11, y: 14.6}
  - {prop: bones, x: 17.4, y: 14.4, flip: true}
  - {prop: bones, x: 7.4, y: 5}
  - {prop: bones, x: 21, y: 12.6}
  - {prop: bones, x: 4.6, y: 11.6, flip: true}
  - {prop: bones, x: 20, y: 4.2, flip: true}
  - {prop: skull, x: 11.7, y: 15}
  - {prop: skull, x: 16.6, y: 15.1, flip: true}
  - {prop: skull, x: 8, y: 13.2}
  - {prop: skull, x: 23.4, y: 7.6}
  - {prop: skull, x: 11.4, y: 3.2}
  - {prop: rubble, x: 6, y: 4.4}
  - {prop: rubble, x: 22.2, y: 5}
  - {prop: rubble, x: 7.6, y: 14.8}
  - {prop: puddle, x: 20.4, y: 7}
  - {prop: moss, x: 4.2, y: 8}
  - {prop: moss, x: 23.6, y: 10}
  - {prop: web, x: 3, y: 12}
  - {prop: web, x: 25, y: 12, flip: true}
