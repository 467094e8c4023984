# A side room where it keeps the coins from the mouths of the dead. Darts cross it both ways, and leave
# little room to dodge the two waves that defend the chest.
title: The Crop
theme: abyss
map: {region: abyss, x: 2, y: 2}
shutsDoors: true
grace: 2
layout: |
  #########################
  #########################
  ########...............##
  ########...............##
  ########...#.......#...##
  ##..........,,,,,......##
  ##.,,,,,,,,,,,,,,......##
  ##..........,,,,,......##
  ########...#.......#...##
  ########...............##
  ########...............##
  #########################
entryPoints:
  - {id: west, x: 4, y: 5}
exits:
  - {id: back, x: 2, y: 5, to: abyss4, entry: east}
enemySpawns:
  - {id: amphisbaena1, kind: amphisbaena, x: 19, y: 5, with: {statuses: [mending, vengeful]}}
  - {id: ker1, kind: ker, x: 21, y: 8}
  - {id: spider1, kind: spider, x: 16, y: 8}
  - {id: spider2, kind: spider, x: 16, y: 2}
  - {id: empusa1, kind: empusa, x: 20, y: 5, wave: 2}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 20, y: 8, wave: 2}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 20, y: 2, wave: 2}
  - {id: cinder1, kind: cinder, x: 11, y: 8, wave: 2}
  - {id: cinder2, kind: cinder, x: 11, y: 2, wave: 2}
fixtures:
  - {kind: dartTrap, x: 12, y: 9, with: {direction: south}}
  - {kind: dartTrap, x: 18, y: 9, with: {direction: south, phase: 1.2}}
  - {kind: dartTrap, x: 8, y: 7, with: {direction: east, phase: 0.6}}
  - {kind: dartTrap, x: 22, y: 3, with: {direction: west, phase: 1.8}}
  - {id: chest, kind: richChest, x: 14, y: 5}
  - {kind: urn, x: 9, y: 9}
  - {kind: urn, x: 20, y: 9}
  - {kind: urn, x: 9, y: 1}
  - {kind: urn, x: 10, y: 1}
  - {kind: urn, x: 21, y: 1}
props:
  - {prop: crystal, x: 8, y: 9}
  - {prop: crystal, x: 22, y: 9}
  - {prop: crystal, x: 22, y: 5}
  - {prop: crystal, x: 8, y: 1}
  - {prop: crystal, x: 22, y: 1}
  - {prop: eye, x: 10, y: 10}
  - {prop: eye, x: 15, y: 10}
  - {prop: eye, x: 20, y: 10}
  - {prop: eye, x: 3, y: 7}
  - {prop: lostName, x: 13, y: 1}
  - {prop: lostName, x: 17, y: 1}
  - {prop: bones, x: 18.3, y: 2, flip: true}
  - {prop: fissure, x: 12, y: 2.8, flip: true}
  - {prop: pages, x: 6.7, y: 4, flip: true}
  - {prop: pages, x: 15.7, y: 9, flip: true}
  - {prop: pages, x: 22, y: 6}
  - {prop: skull, x: 10.7, y: 6, flip: true}
