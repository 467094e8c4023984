# Argos is chained at the far end. The Oxen do not look where they charge, so the choice is to fight
# them, or to stand with a pit in between.
title: The Pound
map: {region: kennels, x: 0, y: 3}
shutsDoors: true
grace: 2
layout: |
  ###########################
  ###########################
  #####.....#,,,,,#.....#####
  #####......,,,,,......#####
  ##.........,,,,,.........##
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  #####.......,,,.......#####
  #####.......,,,.......#####
  ###########.,,,.###########
  ###########.,,,.###########
  ###########.,,,.###########
  ###########################
entryPoints:
  - {id: south, x: 13, y: 3}
exits:
  - {id: back, x: 13, y: 1, to: kennels3, entry: north}
enemySpawns:
  - {id: blackOx1, kind: blackOx, x: 13, y: 11}
  - {id: blackOx2, kind: blackOx, x: 3, y: 9, wave: 2}
  - {id: whelp1, kind: whelp, x: 20, y: 13, wave: 2}
  - {id: whelp2, kind: whelp, x: 23, y: 9, wave: 2}
npcSpawns:
  - {id: argos, npcId: chainedArgos, x: 13, y: 13.5}
fixtures:
  - {kind: pit, x: 7, y: 7, with: {width: 3, height: 3}}
  - {kind: pit, x: 17, y: 7, with: {width: 3, height: 3}}
  - {id: argos, kind: argos, x: 14.5, y: 13, when: rescued.argos}
  - {kind: urn, x: 5, y: 14}
  - {kind: urn, x: 21, y: 4}
triggers:
  - id: pitHint
    when: not cleared.kennelsPound
    publish: {showStatus: {text: An Ox does not look where it charges. Put a pit between you.}}
props:
  - {prop: brazier, x: 11, y: 1}
  - {prop: brazier, x: 15, y: 1}
  - {prop: brazier, x: 11, y: 14}
  - {prop: brazier, x: 15, y: 14}
  - {prop: cage, x: 2, y: 12}
  - {prop: cage, x: 3, y: 12}
  - {prop: cage, x: 23, y: 12, flip: true}
  - {prop: cage, x: 24, y: 12, flip: true}
  - {prop: cage, x: 7, y: 14}
  - {prop: cage, x: 8, y: 14}
  - {prop: cage, x: 19, y: 14, flip: true}
  - {prop: trough, x: 2, y: 6}
  - {prop: trough, x: 24, y: 6, flip: true}
  - {prop: bowls, x: 18, y: 13.2}
  - {prop: leashes, x: 14, y: 15}
  - {prop: leashes, x: 6, y: 15}
  - {prop: leashes, x: 20, y: 15}
  - {prop: chains, x: 12, y: 15}
  - {prop: chains, x: 9, y: 15}
  - {prop: chains, x: 17, y: 15}
  - {prop: torch, x: 7, y: 15}
  - {prop: torch, x: 19, y: 15}
  - {prop: torch, x: 4, y: 13}
  - {prop: torch, x: 22, y: 13}
  - {prop: candles, x: 5, y: 4}
  - {prop: candles, x: 20, y: 4}
  - {prop: candles, x: 2, y: 9.6}
  - {prop: candles, x: 24, y: 9.6}
  - {prop: pawPrints, x: 12.4, y: 11.6}
  - {prop: pawPrints, x: 13.8, y: 11.4, flip: true}
  - {prop: clawMarks, x: 10.6, y: 8.2}
  - {prop: clawMarks, x: 15.4, y: 9, flip: true}
  - {prop: straw, x: 3, y: 11}
  - {prop: straw, x: 23, y: 11, flip: true}
  - {prop: straw, x: 7.6, y: 13}
  - {prop: straw, x: 3.4, y: 6.6}
  - {prop: bones, x: 8.6, y: 5.2}
  - {prop: bones, x: 20.8, y: 10.6, flip: true}
  - {prop: skull, x: 6, y: 10.6}
  - {prop: skull, x: 16.4, y: 5.6, flip: true}
  - {prop: rubble, x: 6, y: 6.4}
  - {prop: rubble, x: 20.2, y: 6.6, flip: true}
  - {prop: rubble, x: 10.2, y: 10.4}
  - {prop: moss, x: 22.6, y: 7.4}
  - {prop: moss, x: 9, y: 11.8}
  - {prop: puddle, x: 17.6, y: 4.6}
  - {prop: web, x: 21, y: 14, flip: true}
