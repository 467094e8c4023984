# A side room full of urns. Two Rats are at the stores, and the noise brings the rest.
title: The Larder
map: {region: kennels, x: 1, y: 0}
shutsDoors: true
grace: 2
layout: |
  #######################
  #######################
  ######...............##
  ######.......,.......##
  ######...#.,,,,,.#...##
  ##.........,,,,,.....##
  ##.,,,,,,,,,,,,,.....##
  ##.........,,,,,.....##
  ######...#.......#...##
  ######...............##
  ######...............##
  #######################
entryPoints:
  - {id: west, x: 4, y: 5}
exits:
  - {id: back, x: 2, y: 5, to: kennels1, entry: east}
enemySpawns:
  - {id: rat1, kind: rat, x: 18, y: 6}
  - {id: rat2, kind: rat, x: 18, y: 4}
  - {id: rat3, kind: rat, x: 8, y: 8, wave: 2}
  - {id: rat4, kind: rat, x: 18, y: 8, wave: 2}
  - {id: rat5, kind: rat, x: 12, y: 2, wave: 2}
fixtures:
  - {id: chest, kind: chest, x: 13, y: 9}
  - {kind: urn, x: 7, y: 9}
  - {kind: urn, x: 8, y: 9}
  - {kind: urn, x: 18, y: 9}
  - {kind: urn, x: 19, y: 9}
  - {kind: urn, x: 6, y: 8}
  - {kind: urn, x: 20, y: 8}
  - {kind: urn, x: 6, y: 2}
  - {kind: urn, x: 20, y: 2}
  - {kind: urn, x: 7, y: 1}
  - {kind: urn, x: 8, y: 1}
props:
  - {prop: bonePile, x: 11, y: 9}
  - {prop: bonePile, x: 15, y: 9, flip: true}
  - {prop: cage, x: 6, y: 9}
  - {prop: cage, x: 20, y: 9, flip: true}
  - {prop: cage, x: 6, y: 1}
  - {prop: cage, x: 19, y: 1, flip: true}
  - {prop: cage, x: 20, y: 1, flip: true}
  - {prop: candles, x: 10, y: 1}
  - {prop: candles, x: 16, y: 1}
  - {prop: chains, x: 7, y: 10}
  - {prop: chains, x: 11, y: 10}
  - {prop: chains, x: 15, y: 10}
  - {prop: chains, x: 19, y: 10}
  - {prop: grate, x: 13, y: 6}
  - {prop: straw, x: 7, y: 6}
  - {prop: straw, x: 19, y: 4}
  - {prop: torch, x: 9, y: 10}
  - {prop: torch, x: 17, y: 10}
  - {prop: torch, x: 3, y: 7}
  - {prop: bones, x: 13.3, y: 1}
  - {prop: bones, x: 17.3, y: 6, flip: true}
  - {prop: puddle, x: 11, y: 3.2, flip: true}
  - {prop: straw, x: 6, y: 4}
  - {prop: straw, x: 8, y: 6.8}
