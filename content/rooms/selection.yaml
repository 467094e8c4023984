# The hub. Its bookshelves lead to the dungeons.
title: The Library of Names
theme: library
map: {region: library, x: 0, y: 0}
layout: |
  #################################
  #################################
  #################################
  #######........,,,........#######
  #######........,,,........#######
  #######........,,,........#######
  #######..#.....,,,.....#..#######
  ##.............,,,.............##
  ##.,,,,,,,,,,,,,,,,,,,,,,,,,,,.##
  ##.............,,,.............##
  ##.............,,,.............##
  ##.............,,,.............##
  ##.......#.....,,,.....#.......##
  #######......#.,,,.#......#######
  #######........,,,........#######
  #############..,,,..#############
  #############..,,,..#############
  #############..,,,..#############
  ########.......,,,.......########
  ########.......,,,.......########
  ########.......,,,.......########
  ########...#...,,,...#...########
  ########.......,,,.......########
  ########.......,,,.......########
  ########.......,,,.......########
  ########.................########
  #################################
  #################################
entryPoints:
  - {id: start, x: 16, y: 21}
  - {id: kennels, x: 16, y: 23}
  - {id: ossuary, x: 10, y: 23}
  - {id: abyss, x: 23, y: 23}
npcSpawns:
  - {npcId: tutorialGuide, x: 12, y: 22}
  - {npcId: merchant, x: 16, y: 16}
  - {npcId: hecate, x: 11, y: 18}
  - {npcId: wanderingSpirit, x: 21, y: 17, when: not defeated.demon}
  - {npcId: sealedGuardian, x: 21, y: 22}
  - {npcId: singer, x: 26, y: 18}
onEnter:
  - heal: {target: $player, amount: 1000}
exits:
  - {id: kennels, x: 16, y: 25, to: kennels1, entry: south, look: bookshelf}
  - id: ossuary
    x: 10
    y: 25
    to: ossuary1
    entry: south
    look: bookshelf
    when: defeated.cerberus
    lockedMessage: It will not open while the hound howls.
  - id: abyss
    x: 22
    y: 25
    to: abyss1
    entry: south
    look: bookshelf
    when: opened.abyss
    lockedMessage: The Guardian's seal holds it shut.
triggers:
  - id: seal
    when: &promised [defeated.cerberus, defeated.coven, completed.sealedGuardian, not opened.abyss]
    publish: {startCutscene: {cutsceneId: seal_breaks}}
  # The cutscene sets opened.abyss, so this is reached only where nothing can play it.
  - id: sealUntold
    when: *promised
    publish: {setFact: {name: opened.abyss}}
  - id: walkHint
    when: [visits.selection == 1, not seen.kennels]
    publish: {say: {entity: $player, text: "{key:up}{key:left}{key:down}{key:right} walk   {key:interact} talk", seconds: 4}}
props:
  - {prop: banner, x: 3, y: 21}
  - {prop: banner, x: 29, y: 21}
  - {prop: banner, x: 9, y: 10}
  - {prop: banner, x: 23, y: 10}
  - {prop: torch, x: 8, y: 25}
  - {prop: torch, x: 12, y: 25}
  - {prop: torch, x: 20, y: 25}
  - {prop: torch, x: 24, y: 25}
  - {prop: torch, x: 5, y: 21}
  - {prop: torch, x: 27, y: 21}
  - {prop: torch, x: 11, y: 10}
  - {prop: torch, x: 21, y: 10}
  - {prop: banner, x: 14, y: 25}
  - {prop: banner, x: 18, y: 25}
  - {prop: brazier, x: 14, y: 24}
  - {prop: brazier, x: 18, y: 24}
  - {prop: brazier, x: 7, y: 13}
  - {prop: brazier, x: 25, y: 13}
  - {prop: brazier, x: 13, y: 11}
  - {prop: brazier, x: 19, y: 11}
  - {prop: brazier, x: 13, y: 3}
  - {prop: brazier, x: 19, y: 3}
  - {prop: statue, x: 2, y: 19}
  - {prop: statue, x: 30, y: 19, flip: true}
  - {prop: statue, x: 16, y: 2}
  - {prop: mosaic, x: 16, y: 19}
  - {prop: mosaic, x: 16, y: 6}
  - {prop: scrollRack, x: 7, y: 24}
  - {prop: scrollRack, x: 25, y: 24}
  - {prop: scrollRack, x: 8, y: 9}
  - {prop: scrollRack, x: 24, y: 9}
  - {prop: scrollRack, x: 8, y: 2}
  - {prop: scrollRack, x: 24, y: 2}
  - {prop: table, x: 4, y: 16}
  - {prop: table, x: 28, y: 16}
  - {prop: table, x: 9, y: 4}
  - {prop: table, x: 23, y: 4}
  - {prop: candles, x: 5, y: 15.6}
  - {prop: candles, x: 27, y: 15.6}
  - {prop: candles, x: 10.5, y: 3.5}
  - {prop: candles, x: 21.5, y: 3.5}
  - {prop: candles, x: 9.7, y: 14.6}
  - {prop: candles, x: 22.3, y: 14.6}
  - {prop: amphorae, x: 2, y: 15}
  - {prop: amphorae, x: 25, y: 23}
  - {prop: amphorae, x: 10, y: 13}
  - {prop: amphora, x: 30, y: 15}
  - {prop: amphora, x: 7, y: 23}
  - {prop: amphora, x: 22, y: 13}
