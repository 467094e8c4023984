# A side room with no danger: her garden, which stuck in its throat. It is a rest before the last
# fights.
title: What It Could Not Swallow
theme: abyss
map: {region: abyss, x: 2, y: 1}
shutsDoors: true
grace: 2
music: sounds/music/ending.ogg
layout: |
  ########################
  ########################
  #########...........####
  #######...............##
  #######...............##
  ##....................##
  ##.,,,,,..............##
  ##....................##
  #######...............##
  #########...........####
  ########################
entryPoints:
  - {id: west, x: 4, y: 4}
exits:
  - {id: back, x: 2, y: 4, to: abyss3, entry: east}
fixtures:
  - {id: chest, kind: chest, x: 19, y: 3}
  - {kind: urn, x: 7, y: 2}
itemSpawns:
  - {id: pomegranateSeed, itemId: pomegranateSeed, x: 14, y: 5}
  - {id: potion, itemId: healthPotion, x: 16, y: 2}
triggers:
  - id: memory
    when: not seen.garden
    publish:
      - setFact: {name: seen.garden}
      - startDialogue: {dialogueId: garden}
props:
  - {prop: eye, x: 3, y: 6}
  - {prop: hive, x: 12, y: 7}
  - {prop: hive, x: 14, y: 7}
  - {prop: hive, x: 16, y: 7}
  - {prop: lawn, x: 14, y: 4}
  - {prop: lostName, x: 4, y: 5}
  - {prop: meadow, x: 18, y: 6}
  - {prop: meadow, x: 9, y: 5}
  - {prop: meadow, x: 12, y: 3}
  - {prop: meadow, x: 18, y: 2}
  - {prop: olive, x: 11, y: 8}
  - {prop: olive, x: 17, y: 8}
  - {prop: olive, x: 21, y: 5}
  - {prop: olive, x: 11, y: 2}
