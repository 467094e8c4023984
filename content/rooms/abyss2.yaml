# One winding passage, with fire squeezing along it. Cinders run down it in file, first alone and then
# behind a crowd that they can be made to burn.
title: The Gullet
theme: abyss
map: {region: abyss, x: 0, y: 1}
shutsDoors: true
grace: 2
layout: |
  ################################
  ################################
  ####......................######
  ###...........................##
  ###..,,,,,,,,,,,,,,,,,,,,,,,,.##
  ###..,........................##
  ###..,..########################
  ###..,..########################
  #....,..................########
  #.,,,,,,,,,,,,,,,,,,,,..########
  ####.................,...#######
  ###################..,...#######
  ###################..,...#######
  ###..................,...#######
  ###..,,,,,,,,,,,,,,,,,..########
  ###..,..................########
  ###.....########################
  ################################
entryPoints:
  - {id: south, x: 5, y: 3}
  - {id: east, x: 27, y: 13}
  - {id: west, x: 3, y: 8}
exits:
  - {id: back, x: 5, y: 1, to: abyss1, entry: north}
  - {id: onward, x: 29, y: 13, to: abyss3, entry: west, requiresClear: true}
  - {id: side, x: 1, y: 8, to: abyssWindpipe, entry: east, requiresClear: true}
enemySpawns:
  - {id: cinder1, kind: cinder, x: 17, y: 3}
  - {id: cinder2, kind: cinder, x: 22, y: 6}
  - {id: cinder3, kind: cinder, x: 13, y: 8}
  - {id: cinder4, kind: cinder, x: 5, y: 11}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 18, y: 7, wave: 2}
  - {id: skeletonWarrior5, kind: skeletonWarrior, x: 12, y: 9, wave: 2}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 10, y: 12, wave: 2, with: {statuses: [armoured, rallying]}}
  - {id: spider2, kind: spider, x: 7, y: 7, wave: 2}
  - {id: cinder5, kind: cinder, x: 5, y: 13, wave: 2}
  - {id: cinder6, kind: cinder, x: 13, y: 13, wave: 2}
  - {id: amphisbaena1, kind: amphisbaena, x: 18, y: 13, wave: 3}
  - {id: spider3, kind: spider, x: 23, y: 14, wave: 3}
  - {id: cinder7, kind: cinder, x: 26, y: 13, wave: 3}
fixtures:
  - {kind: flameJet, x: 10, y: 15, with: {direction: south, length: 3}}
  - {kind: flameJet, x: 15, y: 15, with: {direction: south, length: 3, phase: 0.9}}
  - {kind: flameJet, x: 20, y: 15, with: {direction: south, length: 3, phase: 1.8}}
  - {kind: flameJet, x: 11, y: 7, with: {direction: north, length: 3, phase: 1}}
  - {kind: flameJet, x: 16, y: 7, with: {direction: north, length: 3}}
  - {kind: urn, x: 25, y: 15}
  - {kind: urn, x: 24, y: 7}
props:
  - {prop: bonePile, x: 4, y: 7}
  - {prop: crystal, x: 4, y: 15}
  - {prop: crystal, x: 23, y: 9}
  - {prop: crystal, x: 23, y: 2}
  - {prop: crystal, x: 3, y: 1}
  - {prop: crystal, x: 7, y: 1}
  - {prop: eye, x: 7, y: 16}
  - {prop: eye, x: 12, y: 16}
  - {prop: eye, x: 17, y: 16}
  - {prop: eye, x: 22, y: 16}
  - {prop: eye, x: 28, y: 15}
  - {prop: eye, x: 11, y: 10}
  - {prop: eye, x: 16, y: 10}
  - {prop: eye, x: 21, y: 10}
  - {prop: eye, x: 5, y: 5}
  - {prop: eye, x: 10, y: 5}
  - {prop: eye, x: 15, y: 5}
  - {prop: lostName, x: 29, y: 14}
  - {prop: lostName, x: 3, y: 10}
  - {prop: bones, x: 4, y: 1}
  - {prop: bones, x: 27.3, y: 12}
  - {prop: fissure, x: 9, y: 9}
  - {prop: fissure, x: 23, y: 3.2, flip: true}
  - {prop: pages, x: 4.3, y: 14, flip: true}
  - {prop: pages, x: 7.7, y: 2, flip: true}
  - {prop: pages, x: 18.7, y: 2, flip: true}
  - {prop: pages, x: 19.7, y: 13.8, flip: true}
  - {prop: skull, x: 19, y: 6, flip: true}
  - {prop: skull, x: 22.7, y: 12}
