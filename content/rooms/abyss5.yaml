# Three courses, served between two long tables: the small, the many, and the cooks.
title: The Last Table
theme: abyss
map: {region: abyss, x: 1, y: 3}
layout: |
  ###############################
  ###############################
  ########.......,,,.......######
  ######.........,,,.........####
  ######.........,,,.........####
  ####...........,,,...........##
  ####...........,,,...........##
  ####...........,,,...........##
  ####...........,,,...........##
  ####...........,,,...........##
  ######.........,,,.........####
  ######.........,,,.........####
  ########.......,,,.......######
  ##############.,,,.############
  ##############.,,,.############
  ##############.,,,.############
  ###############################
entryPoints:
  - {id: south, x: 16, y: 3}
  - {id: north, x: 16, y: 13}
exits:
  - {id: back, x: 16, y: 1, to: abyss4, entry: north}
  - {id: onward, x: 16, y: 15, to: abyssThrone, entry: south, requiresClear: true}
enemySpawns:
  - {id: rat1, kind: rat, x: 15, y: 11}
  - {id: rat2, kind: rat, x: 17, y: 11}
  - {id: rat3, kind: rat, x: 10, y: 9}
  - {id: rat4, kind: rat, x: 22, y: 9}
  - {id: spider1, kind: spider, x: 8, y: 12}
  - {id: spider2, kind: spider, x: 24, y: 12}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 6, y: 10, wave: 2}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 16, y: 10, wave: 2}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 26, y: 10, wave: 2}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 6, y: 8, wave: 2}
  - {id: skeletonWarrior5, kind: skeletonWarrior, x: 26, y: 8, wave: 2}
  - {id: spider3, kind: spider, x: 8, y: 6, wave: 2}
  - {id: spider4, kind: spider, x: 24, y: 6, wave: 2}
  - {id: necromancer1, kind: necromancer, x: 10, y: 13, wave: 3}
  - {id: necromancer2, kind: necromancer, x: 22, y: 13, wave: 3}
  - {id: rat5, kind: rat, x: 10, y: 5, wave: 3}
  - {id: rat6, kind: rat, x: 22, y: 5, wave: 3}
  - {id: skeletonWarrior6, kind: skeletonWarrior, x: 13, y: 8, wave: 3}
  - {id: skeletonWarrior7, kind: skeletonWarrior, x: 19, y: 8, wave: 3}
fixtures:
  - {id: chest, kind: chest, x: 24, y: 4}
  - {kind: urn, x: 6, y: 13}
  - {kind: urn, x: 6, y: 5}
itemSpawns:
  - {id: potion, itemId: healthPotion, x: 20, y: 14}
props:
  - {prop: bonePile, x: 8, y: 4}
  - {prop: brazier, x: 4, y: 11}
  - {prop: brazier, x: 28, y: 11}
  - {prop: brazier, x: 4, y: 7}
  - {prop: brazier, x: 28, y: 7}
  - {prop: chains, x: 12, y: 15}
  - {prop: chains, x: 20, y: 15}
  - {prop: crystal, x: 8, y: 14}
  - {prop: crystal, x: 24, y: 14}
  - {prop: crystal, x: 14, y: 1}
  - {prop: crystal, x: 18, y: 1}
  - {prop: eye, x: 9, y: 15}
  - {prop: eye, x: 14, y: 15}
  - {prop: eye, x: 18, y: 15}
  - {prop: eye, x: 23, y: 15}
  - {prop: eye, x: 6, y: 14}
  - {prop: eye, x: 26, y: 14}
  - {prop: eye, x: 4, y: 12}
  - {prop: eye, x: 28, y: 12}
  - {prop: feast, x: 9.5, y: 11}
  - {prop: feast, x: 11.5, y: 11}
  - {prop: feast, x: 20.5, y: 11}
  - {prop: feast, x: 22.5, y: 11}
  - {prop: feast, x: 9.5, y: 7}
  - {prop: feast, x: 11.5, y: 7}
  - {prop: feast, x: 20.5, y: 7}
  - {prop: feast, x: 22.5, y: 7}
  - {prop: lostName, x: 6, y: 9}
  - {prop: lostName, x: 26, y: 9}
  - {prop: bones, x: 12, y: 14}
  - {prop: bones, x: 13.7, y: 12}
  - {prop: bones, x: 20.3, y: 5, flip: true}
  - {prop: fissure, x: 13.3, y: 5.8}
  - {prop: fissure, x: 25.3, y: 10}
  - {prop: pages, x: 4.7, y: 7}
  - {prop: pages, x: 6.7, y: 5}
  - {prop: pages, x: 24.3, y: 7}
  - {prop: skull, x: 17.7, y: 10.2, flip: true}
  - {prop: skull, x: 18.3, y: 14}
  - {prop: skull, x: 23, y: 13.2, flip: true}
