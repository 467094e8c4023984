# Aisles between walls of bone. Darts and Spiders both want a straight line, and the cross-aisles
# deny it.
title: The Stacks
theme: ossuary
map: {region: ossuary, x: -1, y: 1}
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
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 6, y: 8}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 17, y: 7}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 10, y: 5}
  - {id: spider1, kind: spider, x: 8, y: 11}
  - {id: spider2, kind: spider, x: 8, y: 1}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 22, y: 11, wave: 2}
  - {id: skeletonWarrior5, kind: skeletonWarrior, x: 6, y: 3, wave: 2}
  - {id: skeletonWarrior6, kind: skeletonWarrior, x: 15, y: 1, wave: 2}
  - {id: spider3, kind: spider, x: 7, y: 6, wave: 2}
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
