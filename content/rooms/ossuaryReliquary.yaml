# Behind the Bone Key. Rows of spikes ripple toward the treasure, and the player walks behind the
# ripple.
title: The Reliquary
theme: ossuary
map: {region: ossuary, x: 0, y: 2}
shutsDoors: true
grace: 2
layout: |
  #################
  #################
  ###...........###
  ###....,,,....###
  ###....,,,....###
  #####..,,,..#####
  #####..,,,..#####
  #####..,,,..#####
  ##.....,,,.....##
  #####..,,,..#####
  #####..,,,..#####
  ##.....,,,.....##
  ##.....,,,.....##
  ######.,,,.######
  #################
entryPoints:
  - {id: south, x: 8, y: 3}
exits:
  - {id: back, x: 8, y: 1, to: ossuary2, entry: vault}
fixtures:
  - {id: chest, kind: richChest, x: 11, y: 11}
  - {kind: spikes, x: 5, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 6, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 7, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 8, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 9, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 10, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 11, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 5, y: 7, with: {phase: 0.7}}
  - {kind: spikes, x: 6, y: 7, with: {phase: 0.7}}
  - {kind: spikes, x: 7, y: 7, with: {phase: 0.7}}
  - {kind: spikes, x: 8, y: 7, with: {phase: 0.7}}
  - {kind: spikes, x: 9, y: 7, with: {phase: 0.7}}
  - {kind: spikes, x: 10, y: 7, with: {phase: 0.7}}
  - {kind: spikes, x: 11, y: 7, with: {phase: 0.7}}
  - {kind: spikes, x: 5, y: 5}
  - {kind: spikes, x: 6, y: 5}
  - {kind: spikes, x: 7, y: 5}
  - {kind: spikes, x: 8, y: 5}
  - {kind: spikes, x: 9, y: 5}
  - {kind: spikes, x: 10, y: 5}
  - {kind: spikes, x: 11, y: 5}
  - {kind: urn, x: 3, y: 11}
  - {kind: urn, x: 2, y: 3}
itemSpawns:
  - {id: lyre, itemId: lyre, x: 8, y: 11}
props:
  - {prop: altar, x: 5.5, y: 12}
  - {prop: altar, x: 10.5, y: 12}
  - {prop: candles, x: 8, y: 12}
  - {prop: covenBanner, x: 7, y: 13}
  - {prop: covenBanner, x: 9, y: 13}
  - {prop: ghostBrazier, x: 6, y: 1}
  - {prop: ghostBrazier, x: 10, y: 1}
  - {prop: ghostTorch, x: 4, y: 13}
  - {prop: ghostTorch, x: 12, y: 13}
  - {prop: ghostTorch, x: 3, y: 7}
  - {prop: ghostTorch, x: 13, y: 7}
  - {prop: ghostTorch, x: 3, y: 4}
  - {prop: ghostTorch, x: 13, y: 4}
  - {prop: mourner, x: 3, y: 12}
  - {prop: mourner, x: 13, y: 12, flip: true}
  - {prop: skullPile, x: 2, y: 6}
  - {prop: skullPile, x: 14, y: 6, flip: true}
  - {prop: skullPile, x: 2, y: 2}
  - {prop: skullPile, x: 14, y: 2, flip: true}
  - {prop: bones, x: 3.3, y: 3, flip: true}
  - {prop: remains, x: 5, y: 8.2}
  - {prop: skull, x: 12.3, y: 12}
