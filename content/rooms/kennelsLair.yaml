# Cerberus, chained before the gate. The seal shows how far it can roam; the pillars stop fireballs.
# `toss` and `rockfall` punish standing still, and `fireballTurnRate` rewards a sidestep. As it
# weakens it raises lamps that ward it, so the player must cross the arena with its kennel at their heels.
title: The Hound's Gate
map: {region: kennels, x: 1, y: 4}
shutsDoors: true
grace: 2
layout: |
  ###########################
  ###########################
  ###########################
  ###########################
  #######....,,,,,....#######
  #####.......,,,.......#####
  ####...................####
  ###...#.............#...###
  ###.....................###
  ###.....................###
  ###.....................###
  ###...#.............#...###
  ####...................####
  #####.......,,,.......#####
  #######.....,,,.....#######
  ###########.,,,.###########
  ###########.,,,.###########
  ###########################
entryPoints:
  - {id: south, x: 13, y: 2}
exits:
  - {id: back, x: 13, y: 1, to: kennels5, entry: north}
  - {id: onward, x: 13, y: 14, to: selection, entry: kennels, requiresClear: true}
enemySpawns:
  - id: cerberus
    kind: cerberus
    x: 13
    y: 9
    with:
      wallAnchor: {x: 9, y: 13.5}
      entrance: true
      toss: 2
      rockfall: 1
      fireballTurnRate: 120
      phasesAt: [0.85, 0.65, 0.45, 0.25]
onCleared:
  - setFact: {name: cleared.kennels}    # which, unlike defeated.cerberus, needs no hound
  - checkpoint: {restorePoint: After Cerberus}
triggers:
  - id: firstLamps
    on: {phaseStarted: {phase: 1}}
    publish:
      - spawnEntity: {entity: $new, kind: wardLamp, x: 4, y: 8, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 22, y: 8, source: $entity}
      - spawnEntity: {entity: $new, kind: whelp, x: 8, y: 9, source: $entity}
      - showStatus: {text: The lamps ward him. Put them out.}
  - id: secondLamps
    on: {phaseStarted: {phase: 2}}
    publish:
      - spawnEntity: {entity: $new, kind: wardLamp, x: 7, y: 12, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 19, y: 12, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 13, y: 4, source: $entity}
      - spawnEntity: {entity: $new, kind: whelp, x: 8, y: 9, source: $entity}
      - spawnEntity: {entity: $new, kind: whelp, x: 18, y: 9, source: $entity}
  - id: thirdLamps
    on: {phaseStarted: {phase: 3}}
    publish:
      - spawnEntity: {entity: $new, kind: wardLamp, x: 5, y: 5, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 21, y: 5, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 13, y: 13, source: $entity}
      - spawnEntity: {entity: $new, kind: strix, x: 18, y: 9, source: $entity}
  - id: lastLamps
    on: {phaseStarted: {phase: 4}}
    publish:
      - spawnEntity: {entity: $new, kind: wardLamp, x: 4, y: 10, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 22, y: 9, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 9, y: 4, source: $entity}
      - spawnEntity: {entity: $new, kind: wardLamp, x: 17, y: 4, source: $entity}
      - spawnEntity: {entity: $new, kind: whelp, x: 8, y: 9, source: $entity}
      - spawnEntity: {entity: $new, kind: whelp, x: 18, y: 9, source: $entity}
  - id: prize
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: houndsCollar, x: 13, y: 11, pickup: kennelsLair/prize}}
props:
  - {prop: houndGate, x: 13, y: 14}
  - {prop: houndSeal, x: 13, y: 9}
  - {prop: banner, x: 17, y: 14}
  - {prop: chains, x: 18, y: 14}
  - {prop: chains, x: 8, y: 14}
  - {prop: torch, x: 7, y: 14}
  - {prop: torch, x: 19, y: 14}
  - {prop: banner, x: 5, y: 13}
  - {prop: banner, x: 21, y: 13}
  - {prop: torch, x: 3, y: 11}
  - {prop: torch, x: 23, y: 11}
  - {prop: brazier, x: 11, y: 13}
  - {prop: brazier, x: 15, y: 13}
  - {prop: brazier, x: 7, y: 3}
  - {prop: brazier, x: 19, y: 3}
  - {prop: statue, x: 11, y: 1}
  - {prop: statue, x: 15, y: 1, flip: true}
  - {prop: bonePile, x: 5, y: 12}
  - {prop: bonePile, x: 19, y: 13, flip: true}
  - {prop: bonePile, x: 23, y: 6}
  - {prop: brokenColumn, x: 3, y: 6}
  - {prop: brokenColumn, x: 22, y: 11}
  - {prop: candles, x: 3.2, y: 7.4}
  - {prop: candles, x: 22.8, y: 8}
  - {prop: clawMarks, x: 8.6, y: 7.6}
  - {prop: clawMarks, x: 17.4, y: 10.2, flip: true}
  - {prop: clawMarks, x: 15.6, y: 5.2}
  - {prop: bones, x: 9, y: 5}
  - {prop: bones, x: 17.6, y: 7, flip: true}
  - {prop: bones, x: 7.6, y: 11.6}
  - {prop: bones, x: 20.6, y: 4.4}
  - {prop: skull, x: 16.6, y: 12}
  - {prop: skull, x: 4.6, y: 8.6}
  - {prop: skull, x: 10.4, y: 3.4, flip: true}
  - {prop: rubble, x: 4.2, y: 5.4}
  - {prop: rubble, x: 21.2, y: 10.4}
  - {prop: grate, x: 8, y: 9}
  - {prop: grate, x: 18, y: 9}
  - {prop: web, x: 3, y: 10}
  - {prop: web, x: 23, y: 10, flip: true}
