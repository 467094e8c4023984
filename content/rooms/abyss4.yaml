# Four jets turn about a millstone like its sails. The Keres come to whoever waits, so choose where to
# stand. Last comes Campe, whose keys fly over the stone.
title: The Mill
theme: abyss
map: {region: abyss, x: 1, y: 2}
shutsDoors: true
grace: 2
layout: |
  ##############################
  ##############################
  #########...,,,...############
  #######......,......##########
  ####.....,,,,,,,,,.....#######
  ####....,,.......,,....#######
  ###.....,.........,.....######
  ###.....,...###...,.........##
  #.,,,,,,,...###...,,,,,,,,,.##
  ###.....,...###...,.........##
  ###.....,.........,.....######
  ####....,,.......,,....#######
  ####.....,,,,,,,,,.....#######
  #######......,......##########
  #########...,,,...############
  ###########.,,,.##############
  ###########.,,,.##############
  ##############################
entryPoints:
  - {id: south, x: 13, y: 3}
  - {id: north, x: 13, y: 14}
  - {id: east, x: 25, y: 9}
  - {id: west, x: 3, y: 9}
exits:
  - {id: back, x: 13, y: 1, to: abyss3, entry: north}
  - {id: onward, x: 13, y: 16, to: abyss5, entry: south, requiresClear: true}
  - {id: side, x: 27, y: 9, to: abyssHoard, entry: west, requiresClear: true}
  - {id: hearts, x: 1, y: 9, to: abyssHearts, entry: east, requiresClear: true}
enemySpawns:
  - {id: ker1, kind: ker, x: 6, y: 12}
  - {id: ker2, kind: ker, x: 20, y: 12}
  - {id: ker3, kind: ker, x: 19, y: 13, wave: 2}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 6, y: 6, wave: 2}
  - {id: skeletonWarrior4, kind: skeletonWarrior, x: 20, y: 6, wave: 2}
  - {id: spider3, kind: spider, x: 9, y: 14, wave: 2}
  - {id: campe, kind: campe, x: 19, y: 11, wave: 3}
fixtures:
  - {kind: flameJet, x: 13, y: 11, with: {direction: north, length: 4}}
  - {kind: flameJet, x: 11, y: 9, with: {direction: west, length: 5, phase: 2.7}}
  - {kind: flameJet, x: 15, y: 9, with: {direction: east, length: 5, phase: 0.9}}
  - {kind: flameJet, x: 13, y: 7, with: {direction: south, length: 4, phase: 1.8}}
  - {kind: urn, x: 4, y: 13}
  - {kind: urn, x: 4, y: 5}
props:
  - {prop: crystal, x: 9, y: 15}
  - {prop: crystal, x: 17, y: 15}
  - {prop: crystal, x: 3, y: 10}
  - {prop: crystal, x: 3, y: 8}
  - {prop: crystal, x: 11, y: 1}
  - {prop: crystal, x: 15, y: 1}
  - {prop: eye, x: 10, y: 16}
  - {prop: eye, x: 16, y: 16}
  - {prop: eye, x: 7, y: 15}
  - {prop: eye, x: 19, y: 15}
  - {prop: eye, x: 5, y: 14}
  - {prop: eye, x: 21, y: 14}
  - {prop: eye, x: 26, y: 11}
  - {prop: eye, x: 13, y: 8}
  - {prop: lostName, x: 5, y: 7}
  - {prop: bones, x: 3, y: 11}
  - {prop: bones, x: 19.3, y: 8.2, flip: true}
  - {prop: fissure, x: 3.7, y: 6.8, flip: true}
  - {prop: fissure, x: 10.3, y: 4}
  - {prop: pages, x: 10.3, y: 9.2}
  - {prop: pages, x: 12.7, y: 6.2, flip: true}
  - {prop: pages, x: 15, y: 10}
  - {prop: pages, x: 15, y: 14}
  - {prop: skull, x: 21.3, y: 13}
  - {prop: skull, x: 27, y: 8}
