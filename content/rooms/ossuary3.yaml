# Aisles between walls of bone, which stop darts and Spiders and nothing else. The first Danaids
# throw over them, and the first Eurynomoi come from below. Then the cold makes the mark hard to
# leave.
title: The Stacks
theme: ossuary
map: {region: ossuary, x: -1, y: 1}
shutsDoors: true
grace: 2
layout: |
  ################################
  ################################
  #####.........,,,.........######
  #####..........,..........######
  #####...#####..,..#####...######
  #####...#####..,..#####...######
  ##.............,..............##
  ##.,,,,,,,,,,,,,,,,,,,,,,,,,,.##
  ##.............,..............##
  #####...#####..,..#####...######
  #####...#####..,..#####...######
  #####..........,..........######
  #####.....................######
  ################################
entryPoints:
  - {id: east, x: 27, y: 6}
  - {id: north, x: 15, y: 10}
  - {id: west, x: 4, y: 6}
exits:
  - {id: back, x: 29, y: 6, to: ossuary2, entry: west}
  - {id: onward, x: 15, y: 12, to: ossuary4, entry: south, requiresClear: true}
  - {id: side, x: 2, y: 6, to: ossuaryCharnel, entry: east, requiresClear: true}
enemySpawns:
  - {id: danaid1, kind: danaid, x: 19, y: 10}
  - {id: danaid2, kind: danaid, x: 11, y: 2}
  - {id: eurynomos1, kind: eurynomos, x: 7, y: 6, wave: 2}
  - {id: eurynomos2, kind: eurynomos, x: 23, y: 6, wave: 2}
  - {id: danaid3, kind: danaid, x: 15, y: 1, wave: 3}
  - {id: eurynomos3, kind: eurynomos, x: 15, y: 10, wave: 3, with: {statuses: [searing]}}
  - {id: spider3, kind: spider, x: 7, y: 6, wave: 3}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 22, y: 11, wave: 3}
fixtures:
  - {kind: dartTrap, x: 5, y: 10, with: {direction: east}}
  - {kind: dartTrap, x: 25, y: 2, with: {direction: west, phase: 1.2}}
  - {kind: urn, x: 25, y: 11}
  - {kind: urn, x: 6, y: 1}
props:
  - {prop: candles, x: 11, y: 1}
  - {prop: candles, x: 19, y: 1}
  - {prop: chains, x: 9, y: 12}
  - {prop: chains, x: 21, y: 12}
  - {prop: ghostTorch, x: 6, y: 12}
  - {prop: ghostTorch, x: 12, y: 12}
  - {prop: ghostTorch, x: 18, y: 12}
  - {prop: ghostTorch, x: 24, y: 12}
  - {prop: ghostTorch, x: 3, y: 8}
  - {prop: ghostTorch, x: 10, y: 8}
  - {prop: ghostTorch, x: 20, y: 8}
  - {prop: ghostTorch, x: 28, y: 8}
  - {prop: ghostTorch, x: 10, y: 3}
  - {prop: ghostTorch, x: 20, y: 3}
  - {prop: skullPile, x: 5, y: 11}
  - {prop: skullPile, x: 25, y: 1, flip: true}
  - {prop: ashes, x: 9, y: 11, flip: true}
  - {prop: ashes, x: 21.7, y: 1}
  - {prop: bones, x: 17, y: 9.2}
  - {prop: bones, x: 20, y: 7, flip: true}
  - {prop: remains, x: 13.7, y: 8}
  - {prop: remains, x: 21.3, y: 11}
  - {prop: rubble, x: 4.3, y: 5, flip: true}
  - {prop: rubble, x: 13, y: 2.8}
  - {prop: skull, x: 23.7, y: 4.8, flip: true}
  - {prop: skull, x: 27.7, y: 7}
