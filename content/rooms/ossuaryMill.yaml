# A trap run in three parts: the sieves, the kilns and the race. Each can be rushed down the paved
# way, or waited out along a longer one. Sisyphus's stone is at the end.
title: The Name Mill
theme: ossuary
map: {region: ossuary, x: 1, y: 0}
shutsDoors: true
grace: 2
layout: |
  ########################################
  ########################################
  ############...................#########
  ##........##..........................##
  ##........##..........................##
  ##...............................#....##
  ##......,,,,,,,,,,,,,,,,,,,,,,,.......##
  ##........##..................,.......##
  ##........##................#.,.###...##
  ##........###################.,.###...##
  ##...,....###################.,.###...##
  #####,#######################.,.###...##
  #####,#######################.,.###...##
  #####,#######################.,.###...##
  #####,#######################.,.###...##
  #####,#######################.,.###...##
  #####,##......................,.###...##
  ##...,........................,.###...##
  ##...,........................,.......##
  ##.,,,,,,,,,,,,,,,,,,,,,,,,,,,,.......##
  ##....................................##
  ##....................................##
  ########....................############
  ########################################
  ########################################
  ########################################
entryPoints:
  - {id: west, x: 4, y: 6}
exits:
  - {id: back, x: 2, y: 6, to: ossuary1, entry: east}
fixtures:
  # The sieves: a dash over each pit, as the spikes between sink, or round the ends.
  - {kind: pit, x: 10, y: 3, with: {height: 5}}
  - {kind: spikes, x: 9, y: 8}
  - {kind: spikes, x: 10, y: 8}
  - {kind: spikes, x: 11, y: 8}
  - {kind: spikes, x: 9, y: 9}
  - {kind: spikes, x: 10, y: 9}
  - {kind: spikes, x: 11, y: 9}
  - {kind: spikes, x: 12, y: 5, with: {phase: 0.6}}
  - {kind: spikes, x: 12, y: 6, with: {phase: 0.6}}
  - {kind: spikes, x: 12, y: 7, with: {phase: 0.6}}
  - {kind: pit, x: 14, y: 5, with: {height: 5}}
  - {kind: spikes, x: 13, y: 3, with: {phase: 0.5}}
  - {kind: spikes, x: 14, y: 3, with: {phase: 0.5}}
  - {kind: spikes, x: 15, y: 3, with: {phase: 0.5}}
  - {kind: spikes, x: 13, y: 4, with: {phase: 0.5}}
  - {kind: spikes, x: 14, y: 4, with: {phase: 0.5}}
  - {kind: spikes, x: 15, y: 4, with: {phase: 0.5}}
  - {kind: spikes, x: 16, y: 5, with: {phase: 1.2}}
  - {kind: spikes, x: 16, y: 6, with: {phase: 1.2}}
  - {kind: spikes, x: 16, y: 7, with: {phase: 1.2}}
  - {kind: pit, x: 18, y: 3, with: {height: 5}}
  - {kind: spikes, x: 17, y: 8, with: {phase: 1.0}}
  - {kind: spikes, x: 18, y: 8, with: {phase: 1.0}}
  - {kind: spikes, x: 19, y: 8, with: {phase: 1.0}}
  - {kind: spikes, x: 17, y: 9, with: {phase: 1.0}}
  - {kind: spikes, x: 18, y: 9, with: {phase: 1.0}}
  - {kind: spikes, x: 19, y: 9, with: {phase: 1.0}}
  - {kind: spikes, x: 20, y: 5, with: {phase: 1.8}}
  - {kind: spikes, x: 20, y: 6, with: {phase: 1.8}}
  - {kind: spikes, x: 20, y: 7, with: {phase: 1.8}}
  - {kind: pit, x: 22, y: 5, with: {height: 5}}
  - {kind: spikes, x: 21, y: 3, with: {phase: 1.5}}
  - {kind: spikes, x: 22, y: 3, with: {phase: 1.5}}
  - {kind: spikes, x: 23, y: 3, with: {phase: 1.5}}
  - {kind: spikes, x: 21, y: 4, with: {phase: 1.5}}
  - {kind: spikes, x: 22, y: 4, with: {phase: 1.5}}
  - {kind: spikes, x: 23, y: 4, with: {phase: 1.5}}
  - {kind: spikes, x: 24, y: 5, with: {phase: 2.4}}
  - {kind: spikes, x: 24, y: 6, with: {phase: 2.4}}
  - {kind: spikes, x: 24, y: 7, with: {phase: 2.4}}
  - {kind: pit, x: 26, y: 3, with: {height: 5}}
  - {kind: spikes, x: 25, y: 8, with: {phase: 2.0}}
  - {kind: spikes, x: 26, y: 8, with: {phase: 2.0}}
  - {kind: spikes, x: 27, y: 8, with: {phase: 2.0}}
  - {kind: spikes, x: 25, y: 9, with: {phase: 2.0}}
  - {kind: spikes, x: 26, y: 9, with: {phase: 2.0}}
  - {kind: spikes, x: 27, y: 9, with: {phase: 2.0}}
  # The kilns: a wave of fire comes down the flue, and the long way has a place to wait.
  - {kind: flameJet, x: 29, y: 16, with: {direction: east}}
  - {kind: flameJet, x: 29, y: 15, with: {direction: east, phase: 0.1}}
  - {kind: flameJet, x: 29, y: 14, with: {direction: east, phase: 0.2}}
  - {kind: flameJet, x: 29, y: 13, with: {direction: east, phase: 0.3}}
  - {kind: flameJet, x: 29, y: 12, with: {direction: east, phase: 0.4}}
  - {kind: flameJet, x: 29, y: 11, with: {direction: east, phase: 0.5}}
  - {kind: flameJet, x: 29, y: 10, with: {direction: east, phase: 0.6}}
  - {kind: flameJet, x: 37, y: 9, with: {direction: west}}
  - {kind: flameJet, x: 37, y: 10, with: {direction: west}}
  - {kind: flameJet, x: 37, y: 12, with: {direction: west, phase: 1.2}}
  - {kind: flameJet, x: 37, y: 13, with: {direction: west, phase: 1.2}}
  - {kind: flameJet, x: 37, y: 15, with: {direction: west, phase: 2.4}}
  - {kind: flameJet, x: 37, y: 16, with: {direction: west, phase: 2.4}}
  # The race: the plate leaves no time to wait for darts. The gallery leads to a nearer lever.
  - {kind: floorPlate, x: 29, y: 19, with: {name: ossuaryMillRace, seconds: 4.5}}
  - {kind: lever, x: 15, y: 23, with: {name: ossuaryMillRace, seconds: 3}}
  - {kind: pit, x: 14, y: 21, with: {width: 14}}
  - {kind: pit, x: 14, y: 17, with: {width: 14, height: 2}}
  - {kind: pit, x: 24, y: 19, with: {height: 2}}
  - {kind: pit, x: 18, y: 19, with: {height: 2}}
  - {kind: dartTrap, x: 26, y: 23, with: {direction: south}}
  - {kind: dartTrap, x: 22, y: 23, with: {direction: south, phase: 0.6}}
  - {kind: dartTrap, x: 20, y: 23, with: {direction: south, phase: 1.2}}
  - {kind: dartTrap, x: 16, y: 23, with: {direction: south, phase: 1.8}}
  - {kind: spikes, x: 24, y: 22, with: {phase: 0.4}}
  - {kind: spikes, x: 24, y: 23, with: {phase: 0.4}}
  - {kind: spikes, x: 18, y: 22, with: {phase: 1.4}}
  - {kind: spikes, x: 18, y: 23, with: {phase: 1.4}}
  - {kind: spikes, x: 12, y: 21}
  - {kind: spikes, x: 13, y: 21}
  - kind: gate
    x: 11
    y: 19
    with: {height: 2, opensWhen: lever.ossuaryMillRace or lever.ossuaryMillBolt}
  # The way home. It is a plate, since a lever could be shot through the bars.
  - {kind: floorPlate, x: 5, y: 13, with: {name: ossuaryMillBolt, once: true}}
  - {kind: gate, x: 5, y: 11, with: {opensWhen: lever.ossuaryMillBolt}}
  - {id: chest, kind: chest, x: 5, y: 22, with: {loot: ossuaryTrial}}
  - {kind: urn, x: 37, y: 4}
  - {kind: urn, x: 37, y: 22}
triggers:
  - id: stone
    area: {x: 2, y: 15, width: 8, height: 8}
    when: not seen.millstone
    set: seen.millstone
    publish: {startDialogue: {dialogueId: ossuary_millstone}}
props:
  - {prop: millstone, x: 5, y: 18}
  - {prop: mealSacks, x: 2, y: 22}
  - {prop: mealSacks, x: 3, y: 22, flip: true}
  - {prop: mealSacks, x: 8, y: 22}
  - {prop: mealSacks, x: 2, y: 15}
  - {prop: mealSacks, x: 9, y: 15, flip: true}
  - {prop: mealSacks, x: 2, y: 4}
  - {prop: mealSacks, x: 28, y: 4, flip: true}
  - {prop: headstones, x: 2, y: 8}
  - {prop: headstones, x: 7, y: 8, flip: true}
  - {prop: headstones, x: 9, y: 22}
  - {prop: headstones, x: 2, y: 21, flip: true}
  - {prop: headstones, x: 8, y: 15}
  - {prop: headstones, x: 33, y: 7}
  - {prop: headstones, x: 36, y: 4, flip: true}
  - {prop: headstones, x: 36, y: 22}
  - {prop: meal, x: 3, y: 16.2}
  - {prop: meal, x: 7.2, y: 16.6, flip: true}
  - {prop: meal, x: 7.4, y: 20.6}
  - {prop: meal, x: 5, y: 9.6}
  - {prop: meal, x: 3.2, y: 20.4, flip: true}
  - {prop: meal, x: 4, y: 4.6}
  - {prop: meal, x: 31, y: 20.8}
  - {prop: groove, x: 3, y: 6}
  - {prop: groove, x: 4, y: 6}
  - {prop: groove, x: 5, y: 6}
  - {prop: groove, x: 6, y: 6}
  - {prop: groove, x: 7, y: 6}
  - {prop: ghostTorch, x: 3, y: 9}
  - {prop: ghostTorch, x: 6, y: 9}
  - {prop: ghostTorch, x: 9, y: 10}
  - {prop: ghostTorch, x: 13, y: 10}
  - {prop: ghostTorch, x: 17, y: 10}
  - {prop: ghostTorch, x: 21, y: 10}
  - {prop: ghostTorch, x: 25, y: 10}
  - {prop: ghostTorch, x: 14, y: 24}
  - {prop: ghostTorch, x: 18, y: 24}
  - {prop: ghostTorch, x: 24, y: 24}
  - {prop: ghostTorch, x: 29, y: 24}
  - {prop: ghostTorch, x: 4, y: 23}
  - {prop: ghostTorch, x: 7, y: 23}
  - {prop: covenBanner, x: 11, y: 10}
  - {prop: covenBanner, x: 19, y: 10}
  - {prop: covenBanner, x: 27, y: 10}
  - {prop: covenBanner, x: 5.5, y: 23}
  - {prop: chains, x: 15, y: 10}
  - {prop: chains, x: 23, y: 10}
  - {prop: chains, x: 32, y: 23}
  - {prop: chains, x: 36, y: 23}
  - {prop: torch, x: 32, y: 8}
  - {prop: torch, x: 34, y: 8}
  - {prop: torch, x: 34, y: 23}
  - {prop: brazier, x: 33, y: 4}
  - {prop: brazier, x: 33, y: 18}
  - {prop: ghostBrazier, x: 7, y: 4}
  - {prop: ghostBrazier, x: 12, y: 17}
  - {prop: candles, x: 12, y: 3}
  - {prop: candles, x: 20, y: 3}
  - {prop: candles, x: 16, y: 9}
  - {prop: candles, x: 24, y: 9}
  - {prop: candles, x: 35, y: 11}
  - {prop: candles, x: 35, y: 14}
  - {prop: candles, x: 8, y: 17}
  - {prop: ashes, x: 30, y: 11}
  - {prop: ashes, x: 30.4, y: 14, flip: true}
  - {prop: ashes, x: 29.6, y: 8.6}
  - {prop: ashes, x: 36, y: 10}
  - {prop: ashes, x: 36.2, y: 13, flip: true}
  - {prop: ashes, x: 35.8, y: 15.6}
  - {prop: ashes, x: 31, y: 17}
  - {prop: remains, x: 12.2, y: 8.6}
  - {prop: remains, x: 24, y: 3.2, flip: true}
  - {prop: remains, x: 21, y: 22.2}
  - {prop: skull, x: 16.3, y: 3.4}
  - {prop: skull, x: 31.6, y: 4.8, flip: true}
  - {prop: skull, x: 12.4, y: 18.3}
  - {prop: bones, x: 20, y: 8.8}
  - {prop: bones, x: 35, y: 20, flip: true}
