# Whom to kill first. The first Necromancer has room for what he raises. Then two Lampads mend each
# other, and last one mends a Spartos. The locked door is seen here, before its key is found.
title: The Bonecaller's Rotunda
theme: ossuary
map: {region: ossuary, x: 0, y: 1}
shutsDoors: true
grace: 2
layout: |
  ###########################
  ###########################
  ##########....,,,....######
  ########......,,,......####
  ######........,,,........##
  ######.....#.......#.....##
  ######...................##
  ##.......................##
  ##.,,,,,,#...........#...##
  ##.......................##
  ######...................##
  ######.....#.......#.....##
  ########......,,,......####
  ##########....,,,....######
  #############.,,,.#########
  #############.,,,.#########
  #############.,,,.#########
  ###########################
entryPoints:
  - {id: south, x: 15, y: 3}
  - {id: west, x: 4, y: 9}
  - {id: vault, x: 15, y: 14}
  - {id: east, x: 22, y: 11}
exits:
  - {id: back, x: 15, y: 1, to: ossuary1, entry: north}
  - {id: onward, x: 2, y: 9, to: ossuary3, entry: east, requiresClear: true}
  - id: vault
    x: 15
    y: 16
    to: ossuaryReliquary
    entry: south
    requiresClear: true
    when: has.boneKey
    look: keyDoor
    lockedMessage: The keyhole is the shape of a finger.
  - {id: side, x: 24, y: 11, to: ossuaryYard, entry: west, requiresClear: true}
enemySpawns:
  - {id: necromancer1, kind: necromancer, x: 15, y: 11}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 12, y: 11}
  - {id: torchNymph1, kind: torchNymph, x: 12, y: 10, wave: 2}
  - {id: torchNymph2, kind: torchNymph, x: 18, y: 10, wave: 2}
  - {id: spartos1, kind: spartos, x: 15, y: 11, wave: 3}
  - {id: torchNymph3, kind: torchNymph, x: 15, y: 14, wave: 3}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 13, y: 8, wave: 3, with: {statuses: [armoured]}}
fixtures:
  - {kind: urn, x: 8, y: 14}
  - {kind: urn, x: 10, y: 4}
props:
  - {prop: candles, x: 13, y: 10}
  - {prop: candles, x: 17, y: 10}
  - {prop: candles, x: 13, y: 8}
  - {prop: candles, x: 17, y: 8}
  - {prop: covenBanner, x: 11, y: 16}
  - {prop: covenBanner, x: 19, y: 16}
  - {prop: ghostBrazier, x: 24, y: 9}
  - {prop: ghostBrazier, x: 6, y: 6}
  - {prop: ghostBrazier, x: 24, y: 6}
  - {prop: ghostBrazier, x: 13, y: 1}
  - {prop: ghostBrazier, x: 17, y: 1}
  - {prop: ghostTorch, x: 13, y: 16}
  - {prop: ghostTorch, x: 17, y: 16}
  - {prop: ghostTorch, x: 8, y: 15}
  - {prop: ghostTorch, x: 22, y: 15}
  - {prop: ghostTorch, x: 6, y: 14}
  - {prop: ghostTorch, x: 24, y: 14}
  - {prop: ghostTorch, x: 3, y: 11}
  - {prop: mourner, x: 10, y: 15}
  - {prop: mourner, x: 20, y: 15, flip: true}
  - {prop: ritualCircle, x: 15, y: 9}
  - {prop: sarcophagus, x: 8.5, y: 5}
  - {prop: sarcophagus, x: 21.5, y: 5}
  - {prop: skullPile, x: 6, y: 13}
  - {prop: skullPile, x: 24, y: 13, flip: true}
  - {prop: ashes, x: 2.7, y: 10}
  - {prop: ashes, x: 8, y: 5.8}
  - {prop: bones, x: 4.7, y: 8}
  - {prop: bones, x: 10.7, y: 7.8, flip: true}
  - {prop: remains, x: 11.7, y: 4, flip: true}
  - {prop: remains, x: 18.3, y: 4}
  - {prop: remains, x: 21.7, y: 13.2, flip: true}
  - {prop: rubble, x: 8.3, y: 9.8}
  - {prop: rubble, x: 10.3, y: 13, flip: true}
  - {prop: skull, x: 17, y: 15}
  - {prop: skull, x: 22.7, y: 8.2, flip: true}
