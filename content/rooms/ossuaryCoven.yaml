# The three who lead it, all at once. Their door leads home. A save from before the sisters has
# defeated.coven without knowing their spawns, so they test it.
title: The Coven
theme: ossuary
map: {region: ossuary, x: -1, y: 4}
shutsDoors: true
grace: 2
layout: |
  ##############################
  ##############################
  ########......,,,......#######
  ######........,,,........#####
  ######...#....,,,....#...#####
  ###.........................##
  ###.........................##
  ###.........................##
  ###...#.................#...##
  ###.........................##
  ######........,,,........#####
  ######...#....,,,....#...#####
  ########......,,,......#######
  ############..,,,..###########
  ############..,,,..###########
  ############..,,,..###########
  ##############################
entryPoints:
  - {id: south, x: 15, y: 3}
  - {id: north, x: 15, y: 13}
exits:
  - {id: back, x: 15, y: 1, to: ossuary5, entry: north}
  - {id: onward, x: 15, y: 15, to: selection, entry: ossuary, requiresClear: true}
enemySpawns:
  - {id: akko, kind: akko, x: 15, y: 12, when: not defeated.coven}
  - {id: mormo, kind: mormo, x: 19, y: 10, when: not defeated.coven}
  - {id: gello, kind: gello, x: 11, y: 10, when: not defeated.coven}
fixtures:
  - {kind: urn, x: 3, y: 9}
onCleared:
  - setFact: {name: defeated.coven}
  - checkpoint: {restorePoint: After the Coven}
triggers:
  # This also takes a tick, in which the room clears if the sisters' plugin is off.
  - id: silence
    when: &first [not defeated.coven, not met.coven]
    publish: {music: {entity: $new, priority: 1}}
  - id: entrance
    when: *first
    publish: {startCutscene: {cutsceneId: coven_gathers}}
  - id: rite
    when: not defeated.coven
    publish:
      - showBanner: {title: The Coven, subtitle: Whistlers of the Dead}
      - music: {entity: $new, track: sounds/music/boss.ogg, priority: 2}
  - id: hush
    requiresClear: true
    publish: {music: {entity: $new, track: sounds/music/ossuary.ogg, priority: 3}}
  - id: prize
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: covenSeal, x: 15, y: 7, pickup: ossuaryCoven/prize}}
props:
  - {prop: altar, x: 9.5, y: 14}
  - {prop: altar, x: 20.5, y: 14}
  - {prop: candles, x: 13, y: 10}
  - {prop: candles, x: 17, y: 10}
  - {prop: candles, x: 13, y: 8}
  - {prop: candles, x: 17, y: 8}
  - {prop: covenBanner, x: 11, y: 15}
  - {prop: covenBanner, x: 13, y: 15}
  - {prop: covenBanner, x: 17, y: 15}
  - {prop: covenBanner, x: 19, y: 15}
  - {prop: ghostBrazier, x: 3, y: 11}
  - {prop: ghostBrazier, x: 27, y: 11}
  - {prop: ghostBrazier, x: 3, y: 7}
  - {prop: ghostBrazier, x: 27, y: 7}
  - {prop: ghostBrazier, x: 12, y: 1}
  - {prop: ghostBrazier, x: 18, y: 1}
  - {prop: ghostTorch, x: 9, y: 15}
  - {prop: ghostTorch, x: 21, y: 15}
  - {prop: ghostTorch, x: 6, y: 14}
  - {prop: ghostTorch, x: 24, y: 14}
  - {prop: ghostTorch, x: 4, y: 12}
  - {prop: ghostTorch, x: 26, y: 12}
  - {prop: mourner, x: 8, y: 14}
  - {prop: mourner, x: 22, y: 14, flip: true}
  - {prop: ritualCircle, x: 15, y: 9}
  - {prop: sarcophagus, x: 8.5, y: 4}
  - {prop: sarcophagus, x: 21.5, y: 4}
  - {prop: skullPile, x: 6, y: 13}
  - {prop: skullPile, x: 24, y: 13, flip: true}
  - {prop: skullPile, x: 6, y: 5}
  - {prop: skullPile, x: 24, y: 5, flip: true}
  - {prop: ashes, x: 8.3, y: 6}
  - {prop: ashes, x: 9.7, y: 13.2}
  - {prop: bones, x: 4, y: 9}
  - {prop: bones, x: 13.3, y: 14}
  - {prop: remains, x: 11.3, y: 7, flip: true}
  - {prop: remains, x: 12.7, y: 1}
  - {prop: remains, x: 20, y: 11.8}
  - {prop: rubble, x: 6.3, y: 11}
  - {prop: rubble, x: 20, y: 4.8}
  - {prop: skull, x: 17.7, y: 14}
  - {prop: skull, x: 22.7, y: 7.2}
  - {prop: skull, x: 26.3, y: 9, flip: true}
