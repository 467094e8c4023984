# A ring around a well. Spiders keep to its far side, so the player learns to turn back and meet
# them while the Rats come round behind.
title: The Brood Cistern
map: {region: kennels, x: 1, y: 2}
layout: |
  #############################
  #############################
  ##########...,,,...##########
  ########.....,,,.....########
  ######.....,,,,,,,.....######
  ######....,,#####,,....######
  ######....,#######,....######
  ##........,#######,........##
  ##.,,,,,,,,#######,,,,,,,,.##
  ##........,#######,........##
  ######....,,.....,,....######
  ######.....,,,,,,,.....######
  ########.............########
  ##########.........##########
  #############################
entryPoints:
  - {id: west, x: 4, y: 6}
  - {id: north, x: 14, y: 11}
  - {id: east, x: 24, y: 6}
exits:
  - {id: back, x: 2, y: 6, to: kennels3, entry: east}
  - {id: onward, x: 14, y: 13, to: kennels5, entry: south, requiresClear: true}
  - {id: side, x: 26, y: 6, to: kennelsShrine, entry: west, requiresClear: true}
enemySpawns:
  - {id: rat1, kind: rat, x: 20, y: 8}
  - {id: rat2, kind: rat, x: 20, y: 3}
  - {id: spider1, kind: spider, x: 17, y: 11}
  - {id: spider2, kind: spider, x: 24, y: 6}
  - {id: rat3, kind: rat, x: 11, y: 11, wave: 2}
  - {id: rat4, kind: rat, x: 8, y: 3, wave: 2}
  - {id: rat5, kind: rat, x: 14, y: 2, wave: 2}
  - {id: spider3, kind: spider, x: 8, y: 9, wave: 2}
  - {id: spider4, kind: spider, x: 20, y: 9, wave: 2}
fixtures:
  - {kind: urn, x: 6, y: 3}
props:
  - {prop: candles, x: 12, y: 1}
  - {prop: candles, x: 16, y: 1}
  - {prop: chains, x: 8, y: 12}
  - {prop: chains, x: 20, y: 12}
  - {prop: chains, x: 12, y: 5}
  - {prop: chains, x: 16, y: 5}
  - {prop: eggs, x: 10, y: 12}
  - {prop: eggs, x: 18, y: 12, flip: true}
  - {prop: eggs, x: 6, y: 10}
  - {prop: eggs, x: 22, y: 10, flip: true}
  - {prop: eggs, x: 10, y: 1}
  - {prop: eggs, x: 18, y: 1, flip: true}
  - {prop: grate, x: 13, y: 4}
  - {prop: grate, x: 14, y: 4}
  - {prop: grate, x: 15, y: 4}
  - {prop: torch, x: 11, y: 13}
  - {prop: torch, x: 17, y: 13}
  - {prop: torch, x: 6, y: 11}
  - {prop: torch, x: 22, y: 11}
  - {prop: torch, x: 3, y: 8}
  - {prop: torch, x: 25, y: 8}
  - {prop: torch, x: 14, y: 5}
  - {prop: web, x: 2, y: 7}
  - {prop: web, x: 26, y: 7, flip: true}
  - {prop: web, x: 8, y: 11}
  - {prop: web, x: 20, y: 11, flip: true}
  - {prop: bones, x: 12.3, y: 4}
  - {prop: bones, x: 23, y: 5}
  - {prop: moss, x: 8, y: 2}
  - {prop: puddle, x: 2, y: 7}
  - {prop: puddle, x: 17, y: 12, flip: true}
  - {prop: skull, x: 20, y: 4}
