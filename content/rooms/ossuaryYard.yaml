# An Amazon is chained on an island, and the coven's dead are set to break her. Meet them on a
# bridge, where a heavy blow puts one in the pit, or on the island, with room to get behind a shield.
title: The Breaking Yard
theme: ossuary
map: {region: ossuary, x: 1, y: 1}
shutsDoors: true
grace: 2
layout: |
  #############################
  #############################
  #######...................###
  #######.........,.........###
  ######..........,..........##
  ######..........,..........##
  ######..........,..........##
  ######........,,,,,........##
  ##............,,,,,........##
  ##.,,,,,,,,,,,,,,,,,,,,,...##
  ##............,,,,,........##
  ######..........,..........##
  ######..........,..........##
  ######..........,..........##
  #######.........,.........###
  #######...................###
  #############################
entryPoints:
  - {id: west, x: 4, y: 7}
exits:
  - {id: back, x: 2, y: 7, to: ossuary2, entry: east}
enemySpawns:
  - {id: necromancer1, kind: necromancer, x: 19, y: 8}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 14, y: 8}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 14, y: 6}
  - {id: spartos1, kind: spartos, x: 16, y: 13, wave: 2}
  - {id: spartos2, kind: spartos, x: 16, y: 2, wave: 2}
  - {id: torchNymph1, kind: torchNymph, x: 24, y: 7, wave: 2}
npcSpawns:
  - {npcId: captiveAmazon, x: 16, y: 9}
fixtures:
  - {kind: pit, x: 10, y: 9, with: {width: 2, height: 3}}
  - {kind: pit, x: 12, y: 11, with: {width: 3}}
  - {kind: pit, x: 18, y: 11, with: {width: 3}}
  - {kind: pit, x: 21, y: 9, with: {width: 2, height: 3}}
  - {kind: pit, x: 10, y: 4, with: {width: 2, height: 2}}
  - {kind: pit, x: 12, y: 4, with: {width: 3}}
  - {kind: pit, x: 18, y: 4, with: {width: 3}}
  - {kind: pit, x: 21, y: 4, with: {width: 2, height: 2}}
  - {id: amazon, kind: amazon, x: 17, y: 8, when: rescued.amazon}
  - {kind: urn, x: 25, y: 13}
  - {kind: urn, x: 8, y: 1}
triggers:
  - id: whistle
    when: not cleared.ossuaryYard
    publish:
      - playSound: {sound: sounds/ossuary/whistle.wav}
      - showStatus: {text: Someone is whistling. Someone else is not coming.}
props:
  - {prop: ghostTorch, x: 3, y: 9}
  - {prop: ghostTorch, x: 9, y: 15}
  - {prop: ghostTorch, x: 14, y: 15}
  - {prop: ghostTorch, x: 18, y: 15}
  - {prop: ghostTorch, x: 23, y: 15}
  - {prop: covenBanner, x: 16, y: 15}
  - {prop: chains, x: 11, y: 15}
  - {prop: chains, x: 12, y: 15}
  - {prop: chains, x: 20, y: 15}
  - {prop: chains, x: 21, y: 15}
  - {prop: ghostBrazier, x: 6, y: 3}
  - {prop: ghostBrazier, x: 26, y: 3}
  - {prop: ghostBrazier, x: 6, y: 12}
  - {prop: ghostBrazier, x: 26, y: 12}
  - {prop: cage, x: 7, y: 14}
  - {prop: cage, x: 8, y: 14}
  - {prop: cage, x: 25, y: 14}
  - {prop: cage, x: 24, y: 14}
  - {prop: skullPile, x: 7, y: 1}
  - {prop: skullPile, x: 25, y: 1, flip: true}
  - {prop: skullPile, x: 24, y: 1}
  - {prop: skullPile, x: 26, y: 8, flip: true}
  - {prop: candles, x: 13, y: 10}
  - {prop: candles, x: 19, y: 10}
  - {prop: candles, x: 13, y: 5}
  - {prop: candles, x: 19, y: 5}
  - {prop: candles, x: 13, y: 1}
  - {prop: candles, x: 19, y: 1}
  - {prop: remains, x: 8, y: 10}
  - {prop: remains, x: 23.6, y: 5, flip: true}
  - {prop: remains, x: 18, y: 2.4}
  - {prop: bones, x: 14.3, y: 12.6}
  - {prop: bones, x: 24, y: 10.4, flip: true}
  - {prop: bones, x: 8.2, y: 4}
  - {prop: skull, x: 17.6, y: 5.4}
  - {prop: skull, x: 4.4, y: 6, flip: true}
  - {prop: rubble, x: 12.3, y: 9.2}
  - {prop: rubble, x: 20, y: 5.2, flip: true}
  - {prop: rubble, x: 9, y: 5.8}
  - {prop: ashes, x: 21, y: 13}
  - {prop: ashes, x: 11, y: 2.2, flip: true}
