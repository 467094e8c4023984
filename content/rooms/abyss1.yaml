# Two jaws of spikes bite by turns, and only the tongue between them is safe. The Amphisbaenas are
# met here: each step back from one must be a step that misses the teeth.
title: The Teeth
theme: abyss
map: {region: abyss, x: 0, y: 0}
shutsDoors: true
grace: 2
layout: |
  ##########################
  ##########################
  #########...,,,...########
  #######.....,,,.....######
  ####.....#..,,,..#.....###
  ####..#.....,,,.....#..###
  ###.........,,,.........##
  ###.........,,,.........##
  ###.........,,,.........##
  ###.........,,,.........##
  ####..#.....,,,.....#..###
  ####.....#..,,,..#.....###
  #######.....,,,.....######
  #########...,,,...########
  ###########.,,,.##########
  ###########.,,,.##########
  ##########################
entryPoints:
  - {id: south, x: 13, y: 3}
  - {id: north, x: 13, y: 13}
exits:
  - {id: back, x: 13, y: 1, to: selection, entry: abyss}
  - {id: onward, x: 13, y: 15, to: abyss2, entry: south, requiresClear: true}
enemySpawns:
  - {id: rat1, kind: rat, x: 6, y: 10}
  - {id: rat2, kind: rat, x: 20, y: 10}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 11, y: 11}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 15, y: 11}
  - {id: spider1, kind: spider, x: 13, y: 13}
  - {id: amphisbaena1, kind: amphisbaena, x: 5, y: 8, wave: 2}
  - {id: amphisbaena2, kind: amphisbaena, x: 21, y: 8, wave: 2}
  - {id: amphisbaena3, kind: amphisbaena, x: 13, y: 12, wave: 3, with: {statuses: [searing]}}
  - {id: spider2, kind: spider, x: 9, y: 13, wave: 3}
  - {id: spider3, kind: spider, x: 17, y: 13, wave: 3}
fixtures:
  - {kind: spikes, x: 7, y: 11}
  - {kind: spikes, x: 8, y: 11}
  - {kind: spikes, x: 18, y: 11}
  - {kind: spikes, x: 19, y: 11}
  - {kind: spikes, x: 9, y: 10}
  - {kind: spikes, x: 10, y: 10}
  - {kind: spikes, x: 11, y: 10}
  - {kind: spikes, x: 15, y: 10}
  - {kind: spikes, x: 16, y: 10}
  - {kind: spikes, x: 17, y: 10}
  - {kind: spikes, x: 9, y: 7, with: {phase: 1.4}}
  - {kind: spikes, x: 10, y: 7, with: {phase: 1.4}}
  - {kind: spikes, x: 11, y: 7, with: {phase: 1.4}}
  - {kind: spikes, x: 15, y: 7, with: {phase: 1.4}}
  - {kind: spikes, x: 16, y: 7, with: {phase: 1.4}}
  - {kind: spikes, x: 17, y: 7, with: {phase: 1.4}}
  - {kind: spikes, x: 7, y: 6, with: {phase: 1.4}}
  - {kind: spikes, x: 8, y: 6, with: {phase: 1.4}}
  - {kind: spikes, x: 18, y: 6, with: {phase: 1.4}}
  - {kind: spikes, x: 19, y: 6, with: {phase: 1.4}}
  - {kind: urn, x: 4, y: 12}
  - {kind: urn, x: 3, y: 7}
triggers:
  - id: restorePoint
    when: not seen.abyss
    publish: {checkpoint: {restorePoint: Entering the Abyss}}
  - id: arrival
    requiresClear: true    # so that the banner hides no enemy
    when: not seen.abyss
    publish:
      - showBanner: {title: The Abyss, subtitle: It knows that you are here}
      - setFact: {name: seen.abyss}
props:
  - {prop: bonePile, x: 4, y: 5}
  - {prop: bonePile, x: 22, y: 5, flip: true}
  - {prop: crystal, x: 9, y: 14}
  - {prop: crystal, x: 17, y: 14}
  - {prop: crystal, x: 3, y: 9}
  - {prop: crystal, x: 23, y: 9}
  - {prop: crystal, x: 11, y: 1}
  - {prop: crystal, x: 15, y: 1}
  - {prop: eye, x: 10, y: 15}
  - {prop: eye, x: 16, y: 15}
  - {prop: eye, x: 7, y: 14}
  - {prop: eye, x: 19, y: 14}
  - {prop: eye, x: 5, y: 13}
  - {prop: eye, x: 21, y: 13}
  - {prop: bones, x: 15, y: 6.2, flip: true}
  - {prop: fissure, x: 6, y: 5, flip: true}
  - {prop: fissure, x: 6.3, y: 12}
  - {prop: pages, x: 3, y: 8}
  - {prop: pages, x: 10.3, y: 8.8}
  - {prop: pages, x: 21.7, y: 9.8}
  - {prop: skull, x: 10, y: 5.2, flip: true}
  - {prop: skull, x: 19, y: 8.2}
