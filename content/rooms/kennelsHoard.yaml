# Behind the crack in kennels5. There is no danger: the choice is what to do with the sister's cakes.
title: The Hound's Hoard
map: {region: kennels, x: 2, y: 3}
shutsDoors: true
grace: 2
layout: |
  ###################
  ###################
  #####.........#####
  ###.............###
  ##.....,,,,,.....##
  ##.....,,,,,.....##
  ##.....,,,,,.....##
  ###......,......###
  ###......,......###
  #####....,....#####
  ########.,.########
  ########.,.########
  ########...########
  ###################
entryPoints:
  - {id: south, x: 9, y: 3}
exits:
  - {id: back, x: 9, y: 1, to: kennels5, entry: crack}
npcSpawns:
  - {id: cakes, npcId: threeCakes, x: 9, y: 8}
fixtures:
  - {id: chest, kind: richChest, x: 12, y: 11, with: {loot: kennelsSecret}}
triggers:
  - id: smell
    when: not completed.threeCakes
    publish: {showStatus: {text: "It smells of dog, and of honey."}}
props:
  - {prop: cakeHeap, x: 5, y: 11}
  - {prop: cakeHeap, x: 6, y: 11, flip: true}
  - {prop: cakeHeap, x: 7, y: 11}
  - {prop: cakeHeap, x: 10, y: 11, flip: true}
  - {prop: cakeHeap, x: 13, y: 11}
  - {prop: cakeHeap, x: 3, y: 10}
  - {prop: cakeHeap, x: 4, y: 10, flip: true}
  - {prop: cakeHeap, x: 14, y: 10}
  - {prop: cakeHeap, x: 15, y: 10, flip: true}
  - {prop: cakeHeap, x: 2, y: 9}
  - {prop: cakeHeap, x: 2, y: 7, flip: true}
  - {prop: cakeHeap, x: 16, y: 8}
  - {prop: cakeHeap, x: 16, y: 7, flip: true}
  - {prop: cakeHeap, x: 3, y: 5}
  - {prop: cakeHeap, x: 15, y: 5, flip: true}
  - {prop: cakeHeap, x: 14, y: 5}
  - {prop: cakeHeap, x: 5, y: 4, flip: true}
  - {prop: bonePile, x: 16, y: 9}
  - {prop: candles, x: 8, y: 11}
  - {prop: candles, x: 11, y: 10.6}
  - {prop: candles, x: 3, y: 7.8}
  - {prop: candles, x: 15, y: 6.6}
  - {prop: candles, x: 6, y: 4.2}
  - {prop: candles, x: 12.6, y: 4.2}
  - {prop: candles, x: 8, y: 1.4}
  - {prop: chains, x: 6, y: 12}
  - {prop: chains, x: 12, y: 12}
  - {prop: clawMarks, x: 9, y: 10.2}
  - {prop: clawMarks, x: 6.4, y: 6, flip: true}
  - {prop: blankTags, x: 5.4, y: 9.4}
  - {prop: blankTags, x: 12.8, y: 9, flip: true}
  - {prop: blankTags, x: 4.6, y: 6.4, flip: true}
  - {prop: blankTags, x: 13.4, y: 6.2}
  - {prop: blankTags, x: 7.4, y: 4.8}
  - {prop: blankTags, x: 11, y: 5.4, flip: true}
  - {prop: pawPrints, x: 9.2, y: 4.4}
  - {prop: pawPrints, x: 8.8, y: 6, flip: true}
  - {prop: straw, x: 12.4, y: 7.6}
  - {prop: straw, x: 5.2, y: 7.8, flip: true}
  - {prop: rubble, x: 10, y: 2}
  - {prop: rubble, x: 8.2, y: 2.8, flip: true}
  - {prop: web, x: 2, y: 8}
