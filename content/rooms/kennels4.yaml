# A ring around a well. Striges keep to its far side until they are cornered, and then a Rat comes
# round behind. Last is Menoetes, whose rocks clear the well.
title: The Brood Cistern
map: {region: kennels, x: 1, y: 2}
shutsDoors: true
grace: 2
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
  - {id: south, x: 14, y: 3}
exits:
  - {id: back, x: 2, y: 6, to: kennels3, entry: east}
  - {id: onward, x: 14, y: 13, to: kennels5, entry: south, requiresClear: true}
  - {id: side, x: 26, y: 6, to: kennelsShrine, entry: west, requiresClear: true}
  - {id: pens, x: 14, y: 1, to: kennelsPens, entry: north, requiresClear: true}
enemySpawns:
  - {id: strix1, kind: strix, x: 17, y: 11}
  - {id: strix2, kind: strix, x: 20, y: 3}
  - {id: rat3, kind: rat, x: 11, y: 11, wave: 2}
  - {id: rat4, kind: rat, x: 8, y: 3, wave: 2}
  - {id: strix3, kind: strix, x: 20, y: 9, wave: 2}
  - {id: menoetes, kind: menoetes, x: 14, y: 3, wave: 3}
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
