# The graves of those it has eaten. The stones stop every shot, so the Empusas are met here, and the
# fight is from cover to cover while others come round the corners.
title: The Field of Blank Stones
theme: abyss
map: {region: abyss, x: 1, y: 1}
shutsDoors: true
grace: 2
layout: |
  #################################
  ####################...##########
  ####################...##########
  ######.........,,,.........######
  ######.........,,,.........######
  ####...........,,,...........####
  ####...........,,,...........####
  ####...........,,,..........#####
  ##..............,..............##
  ##.,,,,,,,,,,,,,,,,,,,,,,,,,,,.##
  ##..............,..............##
  ####............,...........#####
  ####.........................####
  ####.........................####
  ######.....................######
  ###############.,.###############
entryPoints:
  - {id: west, x: 4, y: 6}
  - {id: north, x: 16, y: 11}
  - {id: east, x: 28, y: 6}
  - {id: south, x: 16, y: 2}
exits:
  - {id: back, x: 2, y: 6, to: abyss2, entry: east}
  - {id: onward, x: 16, y: 13, to: abyss4, entry: south, requiresClear: true}
  - {id: side, x: 30, y: 6, to: abyssGarden, entry: west, requiresClear: true}
  - {id: tooth, x: 16, y: 0, to: abyssTooth, entry: north, requiresClear: true}
npcSpawns:
  - {id: tantalus, npcId: tantalus, x: 21.2, y: 13.2}
enemySpawns:
  - {id: empusa1, kind: empusa, x: 14, y: 10}
  - {id: empusa2, kind: empusa, x: 26, y: 3}
  - {id: empusa3, kind: empusa, x: 16, y: 3, wave: 2}
  - {id: rat2, kind: rat, x: 6, y: 4, wave: 2}
  - {id: rat3, kind: rat, x: 24, y: 1, wave: 2}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 13, y: 3, wave: 2, with: {statuses: [swift, searing]}}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 19, y: 3, wave: 2}
  - {id: spider3, kind: spider, x: 12, y: 12, wave: 3}
  - {id: spider4, kind: spider, x: 26, y: 9, wave: 3}
  - {id: necromancer1, kind: necromancer, x: 16, y: 10, wave: 3}
  - {id: amphisbaena1, kind: amphisbaena, x: 22, y: 7, wave: 3}
fixtures:
  - {kind: urn, x: 4, y: 10}
  - {kind: urn, x: 4, y: 2}
props:
  - {prop: bittenStele, x: 11, y: 11}
  - {prop: bittenStele, x: 23, y: 11, flip: true}
  - {prop: bittenStele, x: 8, y: 9}
  - {prop: bittenStele, x: 20, y: 9, flip: true}
  - {prop: bittenStele, x: 23, y: 4, flip: true}
  - {prop: bittenStele, x: 8, y: 2}
  - {prop: bittenStele, x: 20, y: 2, flip: true}
  - {prop: bonePile, x: 6, y: 1}
  - {prop: bonePile, x: 26, y: 1, flip: true}
  - {prop: candles, x: 14, y: 1}
  - {prop: candles, x: 18, y: 1}
  - {prop: crystal, x: 6, y: 12}
  - {prop: crystal, x: 26, y: 12}
  - {prop: crystal, x: 28, y: 9}
  - {prop: crystal, x: 4, y: 3}
  - {prop: crystal, x: 28, y: 3}
  - {prop: eye, x: 8, y: 13}
  - {prop: eye, x: 14, y: 13}
  - {prop: eye, x: 18, y: 13}
  - {prop: eye, x: 24, y: 13}
  - {prop: eye, x: 4, y: 11}
  - {prop: eye, x: 28, y: 11}
  - {prop: eye, x: 2, y: 8}
  - {prop: eye, x: 29, y: 8}
  - {prop: lostName, x: 10, y: 10}
  - {prop: lostName, x: 22, y: 10}
  - {prop: lostName, x: 10, y: 3}
  - {prop: lostName, x: 22, y: 3}
  - {prop: stele, x: 8, y: 11}
  - {prop: stele, x: 20, y: 11, flip: true}
  - {prop: stele, x: 11, y: 9}
  - {prop: stele, x: 23, y: 9, flip: true}
  - {prop: stele, x: 8, y: 4}
  - {prop: stele, x: 11, y: 4}
  - {prop: stele, x: 20, y: 4, flip: true}
  - {prop: stele, x: 11, y: 2}
  - {prop: stele, x: 23, y: 2, flip: true}
  - {prop: fissure, x: 4.7, y: 5.2, flip: true}
  - {prop: fissure, x: 12.7, y: 6.8, flip: true}
  - {prop: fissure, x: 14.3, y: 4, flip: true}
  - {prop: fissure, x: 24, y: 3.2, flip: true}
  - {prop: pages, x: 7.7, y: 6.8, flip: true}
  - {prop: pages, x: 8.7, y: 1}
  - {prop: pages, x: 13.3, y: 11.2}
  - {prop: pages, x: 17.7, y: 8}
  - {prop: pages, x: 20.3, y: 5.2}
  - {prop: pages, x: 21.3, y: 1}
  - {prop: pages, x: 25.3, y: 8, flip: true}
  - {prop: pages, x: 27, y: 4}
  - {prop: pages, x: 30, y: 5, flip: true}
