# A side room, and a small one, where the Eurynomoi feed: three waves close in from all round, and
# nowhere is safe to stand. The Bone Key is left when they are done.
title: The Charnel Pit
theme: ossuary
map: {region: ossuary, x: -2, y: 1}
shutsDoors: true
grace: 2
layout: |
  ########################
  ########################
  ######.........#########
  ####.............#######
  ###...............######
  ###.....,,,,,.........##
  ###....,,,,,,,,,,,,,,.##
  ###.....,,,,,.........##
  ###...............######
  ####.............#######
  ######.........#########
  ########################
entryPoints:
  - {id: east, x: 19, y: 5}
exits:
  - {id: back, x: 21, y: 5, to: ossuary3, entry: west}
enemySpawns:
  - {id: rat1, kind: rat, x: 5, y: 6}
  - {id: rat2, kind: rat, x: 5, y: 4}
  - {id: eurynomos1, kind: eurynomos, x: 9, y: 5}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 7, y: 8, wave: 2}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 13, y: 8, wave: 2}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 7, y: 2, wave: 2}
  - {id: torchNymph1, kind: torchNymph, x: 5, y: 5, wave: 2}
  - {id: eurynomos2, kind: eurynomos, x: 6, y: 3, wave: 3}
  - {id: eurynomos3, kind: eurynomos, x: 14, y: 3, wave: 3}
  - {id: spartos1, kind: spartos, x: 10, y: 7, wave: 3, with: {statuses: [armoured, vengeful]}}
  - {id: spider1, kind: spider, x: 10, y: 3, wave: 3}
fixtures:
  - {id: chest, kind: chest, x: 10, y: 9}
  - {kind: urn, x: 4, y: 8}
  - {kind: urn, x: 4, y: 2}
triggers:
  - id: prize
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: boneKey, x: 10, y: 5, pickup: ossuaryCharnel/prize}}
props:
  - {prop: candles, x: 9, y: 1}
  - {prop: candles, x: 11, y: 1}
  - {prop: chains, x: 6, y: 10}
  - {prop: chains, x: 14, y: 10}
  - {prop: covenBanner, x: 10, y: 10}
  - {prop: ghostBrazier, x: 3, y: 5}
  - {prop: ghostTorch, x: 8, y: 10}
  - {prop: ghostTorch, x: 12, y: 10}
  - {prop: ghostTorch, x: 4, y: 9}
  - {prop: ghostTorch, x: 16, y: 9}
  - {prop: ghostTorch, x: 20, y: 7}
  - {prop: skullPile, x: 6, y: 9}
  - {prop: skullPile, x: 14, y: 9, flip: true}
  - {prop: skullPile, x: 3, y: 7}
  - {prop: skullPile, x: 17, y: 7, flip: true}
  - {prop: skullPile, x: 3, y: 3}
  - {prop: skullPile, x: 17, y: 3, flip: true}
  - {prop: skullPile, x: 6, y: 1}
  - {prop: skullPile, x: 7, y: 1}
  - {prop: skullPile, x: 13, y: 1, flip: true}
  - {prop: skullPile, x: 14, y: 1, flip: true}
  - {prop: bones, x: 6.7, y: 9, flip: true}
  - {prop: bones, x: 13.3, y: 7, flip: true}
  - {prop: bones, x: 19, y: 4, flip: true}
  - {prop: remains, x: 6.3, y: 4}
  - {prop: remains, x: 11, y: 9}
  - {prop: remains, x: 15.3, y: 3, flip: true}
  - {prop: remains, x: 21, y: 6}
  - {prop: skull, x: 3.7, y: 6.8, flip: true}
  - {prop: skull, x: 10, y: 1.8}
  - {prop: skull, x: 17, y: 6.2, flip: true}
