# A procession of Skeleton Warriors down a colonnade: a crowd for the sword. Then the first Spartoi,
# whom the same sword cannot touch from the front, and last one with the crowd on his flanks.
title: The Nave of Skulls
theme: ossuary
map: {region: ossuary, x: 0, y: 0}
shutsDoors: true
grace: 2
layout: |
  #########################
  #########################
  #######....,,,....#######
  #######....,,,....#######
  #######..#.,,,.#..#######
  ##.........,,,.........##
  ##.........,,,.........##
  ##.......#.,,,.#.......##
  #######....,,,....#######
  #######....,,,....#######
  ##.......#.,,,.#.......##
  ##.........,,,.........##
  ##.........,,,.........##
  #######..#.,,,.#..#######
  #######....,,,....#######
  #########..,,,..#########
  ##########.,,,.##########
  #########################
entryPoints:
  - {id: south, x: 12, y: 3}
  - {id: north, x: 12, y: 14}
  - {id: east, x: 20, y: 6}
exits:
  - {id: back, x: 12, y: 1, to: selection, entry: ossuary}
  - {id: onward, x: 12, y: 16, to: ossuary2, entry: south, requiresClear: true}
  - {id: side, x: 22, y: 6, to: ossuaryMill, entry: west, requiresClear: true}
npcSpawns:
  - {npcId: sisyphus, x: 21, y: 10.4}
enemySpawns:
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 11, y: 14}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 13, y: 14}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 12, y: 12}
  - {id: spartos1, kind: spartos, x: 12, y: 13, wave: 2}
  - {id: spartos2, kind: spartos, x: 4, y: 6, wave: 2}
  - {id: spartos3, kind: spartos, x: 12, y: 14, wave: 3}
  - {id: skeletonWarrior5, kind: skeletonWarrior, x: 4, y: 11, wave: 3}
  - {id: skeletonWarrior8, kind: skeletonWarrior, x: 20, y: 6, wave: 3}
fixtures:
  - {kind: urn, x: 2, y: 10}
  - {kind: urn, x: 2, y: 5}
triggers:
  - id: restorePoint
    when: not seen.ossuary
    publish: {checkpoint: {restorePoint: Entering the Ossuary}}
  - id: arrival
    requiresClear: true    # so that the banner hides no enemy
    when: not seen.ossuary
    publish:
      - showBanner: {title: The Ossuary, subtitle: Where the nameless are put to work}
      - setFact: {name: seen.ossuary}
props:
  - {prop: candles, x: 7, y: 3}
  - {prop: candles, x: 17, y: 3}
  - {prop: covenBanner, x: 8, y: 16}
  - {prop: covenBanner, x: 16, y: 16}
  - {prop: ghostBrazier, x: 10, y: 1}
  - {prop: ghostBrazier, x: 14, y: 1}
  - {prop: ghostTorch, x: 10, y: 16}
  - {prop: ghostTorch, x: 14, y: 16}
  - {prop: ghostTorch, x: 4, y: 13}
  - {prop: ghostTorch, x: 20, y: 13}
  - {prop: ghostTorch, x: 4, y: 8}
  - {prop: ghostTorch, x: 20, y: 8}
  - {prop: mourner, x: 7, y: 15}
  - {prop: mourner, x: 17, y: 15, flip: true}
  - {prop: sarcophagus, x: 2.5, y: 12}
  - {prop: sarcophagus, x: 21.5, y: 12}
  - {prop: sarcophagus, x: 2.5, y: 7}
  - {prop: sarcophagus, x: 21.5, y: 7}
  - {prop: skullPile, x: 9, y: 2}
  - {prop: skullPile, x: 15, y: 2, flip: true}
  - {prop: ashes, x: 2, y: 6}
  - {prop: hollow, x: 19, y: 10.8}
  - {prop: groove, x: 17, y: 6}
  - {prop: groove, x: 18, y: 6}
  - {prop: groove, x: 19, y: 6}
  - {prop: groove, x: 20, y: 6}
  - {prop: groove, x: 21, y: 6}
  - {prop: bones, x: 3, y: 10}
  - {prop: bones, x: 6, y: 11.2}
  - {prop: remains, x: 14.3, y: 9.2}
  - {prop: remains, x: 16, y: 13}
  - {prop: rubble, x: 10, y: 13, flip: true}
  - {prop: skull, x: 6.7, y: 6.8}
  - {prop: skull, x: 19.3, y: 5, flip: true}
