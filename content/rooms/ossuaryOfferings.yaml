# Behind a cracked wall, with no danger and no choice: what is left on a nameless grave ends up here,
# and that includes the hero's own honey.
title: Unclaimed Offerings
theme: ossuary
map: {region: ossuary, x: -2, y: 3}
shutsDoors: true
grace: 2
layout: |
  ###################
  ###################
  ##...............##
  ##.....,,,,,.....##
  ##.....,,,,,.....##
  ##.....,,,,,.....##
  ##.......,.......##
  ##.......,.......##
  ####.....,.....####
  ########.,.########
  ########...########
  ###################
entryPoints:
  - {id: south, x: 9, y: 3}
exits:
  - {id: back, x: 9, y: 1, to: ossuary5, entry: crack}
fixtures:
  - {id: chest, kind: richChest, x: 13, y: 7, with: {loot: ossuarySecret}}
  - {kind: urn, x: 2, y: 6}
  - {kind: urn, x: 16, y: 5}
triggers:
  - id: honey
    area: {x: 2, y: 5, width: 15, height: 5}
    when: not seen.offerings
    set: seen.offerings
    publish: {startDialogue: {dialogueId: ossuary_offerings}}
props:
  - {prop: honeyTable, x: 8.5, y: 7}
  - {prop: beeVeil, x: 11, y: 8}
  - {prop: offerings, x: 2.5, y: 9}
  - {prop: offerings, x: 6.5, y: 9}
  - {prop: offerings, x: 13.5, y: 9}
  - {prop: moreOfferings, x: 4.5, y: 9}
  - {prop: moreOfferings, x: 15.5, y: 9}
  - {prop: moreOfferings, x: 4.5, y: 6}
  - {prop: amphorae, x: 2, y: 4}
  - {prop: amphorae, x: 16, y: 4, flip: true}
  - {prop: amphorae, x: 12, y: 9}
  - {prop: amphora, x: 3, y: 4}
  - {prop: amphora, x: 16, y: 6}
  - {prop: torch, x: 9, y: 10}
  - {prop: torch, x: 11, y: 10}
  - {prop: candles, x: 7, y: 6.2}
  - {prop: candles, x: 10.4, y: 6.2}
  - {prop: candles, x: 5, y: 3}
  - {prop: candles, x: 13, y: 3}
  - {prop: candles, x: 15, y: 8}
  - {prop: honeyDrips, x: 9, y: 5.6}
  - {prop: honeyDrips, x: 8.7, y: 4.2, flip: true}
  - {prop: honeyDrips, x: 9.3, y: 2.4}
  - {prop: strayBee, x: 11, y: 7.9}
  - {prop: strayBee, x: 6.5, y: 7}
  - {prop: pages, x: 6, y: 4.6}
  - {prop: pages, x: 12.4, y: 5, flip: true}
  - {prop: pages, x: 3.4, y: 7.6}
  - {prop: web, x: 2, y: 8}
