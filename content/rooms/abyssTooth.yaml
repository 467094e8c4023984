# The bees are shut in a tooth, among cavities. Cinders run straight at the player, pit or no pit, and
# a heavy blow puts the others in; but the Empusas shoot across, so no brink is safe for long.
title: The Sweet Tooth
theme: abyss
map: {region: abyss, x: 1, y: 0}
shutsDoors: true
grace: 2
layout: |
  ###########################
  ###########################
  ###########..,..###########
  ###########..,..###########
  #####........,........#####
  ###..........,..........###
  ###..........,..........###
  ##...........,...........##
  ##...........,...........##
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ###.....................###
  ###.....................###
  #####.................#####
  #####.................#####
  ###########################
entryPoints:
  - {id: north, x: 13, y: 13}
exits:
  - {id: back, x: 13, y: 15, to: abyss3, entry: south}
enemySpawns:
  - {id: cinder1, kind: cinder, x: 4, y: 4}
  - {id: cinder2, kind: cinder, x: 22, y: 4}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 12, y: 2}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 14, y: 2}
  - {id: amphisbaena1, kind: amphisbaena, x: 11, y: 5}
  - {id: amphisbaena2, kind: amphisbaena, x: 14, y: 2, wave: 2}
  - {id: empusa1, kind: empusa, x: 4, y: 7, wave: 2}
  - {id: empusa2, kind: empusa, x: 22, y: 7, wave: 2}
  - {id: cinder3, kind: cinder, x: 6, y: 1, wave: 2}
  - {id: cinder4, kind: cinder, x: 20, y: 1, wave: 2}
npcSpawns:
  - {id: tooth, npcId: sweetTooth, x: 13, y: 6}
fixtures:
  - {id: bees, kind: bees, x: 13, y: 8, when: rescued.bees}
  - {kind: pit, x: 7, y: 8, with: {width: 3, height: 2}}
  - {kind: pit, x: 7, y: 7, with: {width: 2}}
  - {kind: pit, x: 17, y: 8, with: {width: 3, height: 2}}
  - {kind: pit, x: 18, y: 7, with: {width: 2}}
  - {kind: pit, x: 8, y: 3, with: {width: 3, height: 2}}
  - {kind: pit, x: 16, y: 3, with: {width: 3, height: 2}}
  - {kind: urn, x: 5, y: 12}
  - {kind: urn, x: 21, y: 12}
props:
  - {prop: fang, x: 7, y: 12}
  - {prop: fang, x: 9, y: 12}
  - {prop: fang, x: 17, y: 12, flip: true}
  - {prop: fang, x: 19, y: 12, flip: true}
  - {prop: fang, x: 3, y: 11}
  - {prop: fang, x: 23, y: 11, flip: true}
  - {prop: fang, x: 3, y: 3}
  - {prop: fang, x: 23, y: 3, flip: true}
  - {prop: crystal, x: 2, y: 9}
  - {prop: crystal, x: 24, y: 9}
  - {prop: crystal, x: 2, y: 5}
  - {prop: crystal, x: 24, y: 5}
  - {prop: crystal, x: 10, y: 1}
  - {prop: crystal, x: 16, y: 1}
  - {prop: eye, x: 11, y: 15}
  - {prop: eye, x: 15, y: 15}
  - {prop: eye, x: 6, y: 13}
  - {prop: eye, x: 20, y: 13}
  - {prop: honeySpill, x: 12.2, y: 5}
  - {prop: honeySpill, x: 14.5, y: 5.5, flip: true}
  - {prop: honeySpill, x: 13.6, y: 9.4}
  - {prop: honeySpill, x: 11.6, y: 12, flip: true}
  - {prop: honeySpill, x: 20.6, y: 5.4}
  - {prop: meadow, x: 11.4, y: 6.6}
  - {prop: meadow, x: 14.8, y: 7.2}
  - {prop: bones, x: 5, y: 9.6}
  - {prop: bones, x: 19.4, y: 1.8, flip: true}
  - {prop: skull, x: 6.4, y: 3}
  - {prop: skull, x: 21.4, y: 10}
  - {prop: fissure, x: 10.4, y: 10.4}
  - {prop: fissure, x: 5.4, y: 5.6, flip: true}
  - {prop: fissure, x: 16.4, y: 6}
  - {prop: pages, x: 16, y: 11}
  - {prop: pages, x: 7.6, y: 1.4}
