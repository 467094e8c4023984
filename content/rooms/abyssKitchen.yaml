# A secret room with no danger: her kitchen, which it has set out again and lies in front of. It is
# for those who ask why one eye in the Last Table is shut.
title: Suppertime
theme: abyss
map: {region: abyss, x: 2, y: 3}
shutsDoors: true
grace: 2
music: sounds/music/ending.ogg
layout: |
  ########################
  ########################
  ############........####
  ###..................###
  ##....................##
  ##....................##
  ##....................##
  ##....................##
  ##....................##
  ###..................###
  ####.................###
  ########################
entryPoints:
  - {id: west, x: 4, y: 5}
exits:
  - {id: back, x: 2, y: 5, to: abyss5, entry: crack}
fixtures:
  - {id: chest, kind: richChest, x: 19, y: 4, with: {loot: abyssSecret}}
triggers:
  - id: memory
    area: {x: 12, y: 1, width: 10, height: 9}
    when: not seen.kitchen
    publish: {startDialogue: {dialogueId: kitchen}}
props:
  - {prop: flagstones, x: 16, y: 5.1}
  - {prop: fleshHollow, x: 7.6, y: 5}
  - {prop: doorframe, x: 11.4, y: 5}
  - {prop: hearth, x: 16, y: 8}
  - {prop: supper, x: 15.5, y: 5}
  - {prop: veil, x: 13, y: 8}
  - {prop: honeyJars, x: 18, y: 8}
  - {prop: honeyJars, x: 19, y: 7, flip: true}
  - {prop: honeySpill, x: 18.2, y: 6.6}
  - {prop: meadow, x: 12.4, y: 1.6}
  - {prop: meadow, x: 17, y: 1.4}
  - {prop: shutEye, x: 5, y: 9}
  - {prop: shutEye, x: 9, y: 9}
  - {prop: shutEye, x: 13, y: 10}
  - {prop: shutEye, x: 18.6, y: 10}
  - {prop: crystal, x: 3, y: 8}
  - {prop: crystal, x: 4, y: 1}
  - {prop: lostName, x: 7, y: 7.6}
  - {prop: lostName, x: 9, y: 2.2}
  - {prop: pages, x: 5.6, y: 2.6}
  - {prop: pages, x: 9.6, y: 7.4, flip: true}
  - {prop: pages, x: 7.4, y: 1.6}
