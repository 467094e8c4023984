# Furnaces breathe across the hall by turns, and burn the dead as gladly as the living. A Danaid
# slows whoever would cross them. Then Lamia comes, and the gaps between the flames are all the room
# there is.
title: The Crematory
theme: ossuary
map: {region: ossuary, x: -1, y: 2}
shutsDoors: true
grace: 2
layout: |
  #########################
  #########################
  ######.....,,,.....######
  ######.....,,,.....######
  ######.....,,,.....######
  ##.........,,,.........##
  #######....,,,....#######
  #######....,,,....#######
  ##.........,,,.........##
  ##.....#...,,,...#.....##
  ##.........,,,.........##
  #######....,,,....#######
  #######....,,,....#######
  ##.........,,,.........##
  ##.........,,,.........##
  #########..,,,..#########
  #########..,,,..#########
  #########################
entryPoints:
  - {id: south, x: 12, y: 3}
  - {id: north, x: 12, y: 14}
  - {id: west, x: 4, y: 8}
exits:
  - {id: back, x: 12, y: 1, to: ossuary3, entry: north}
  - {id: onward, x: 12, y: 16, to: ossuary5, entry: south, requiresClear: true}
  - {id: side, x: 3, y: 10, to: ossuaryVigil, entry: east, requiresClear: true}
enemySpawns:
  - {id: danaid1, kind: danaid, x: 12, y: 13}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 8, y: 13}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 16, y: 13}
  - {id: rat1, kind: rat, x: 9, y: 14}
  - {id: rat2, kind: rat, x: 15, y: 14}
  - {id: lamia1, kind: lamia, x: 12, y: 13, wave: 2}
fixtures:
  - {id: chest, kind: chest, x: 22, y: 8}
  - {kind: flameJet, x: 7, y: 10, with: {direction: east, length: 5}}
  - {kind: flameJet, x: 17, y: 10, with: {direction: west, length: 5, phase: 1.8}}
  - {kind: flameJet, x: 7, y: 6, with: {direction: east, length: 5, phase: 1.8}}
  - {kind: flameJet, x: 17, y: 6, with: {direction: west, length: 5}}
  - {kind: urn, x: 6, y: 15}
  - {kind: urn, x: 2, y: 8}
  - {kind: urn, x: 22, y: 3}
props:
  - {prop: ashes, x: 6, y: 12}
  - {prop: ashes, x: 18, y: 12}
  - {prop: ashes, x: 9, y: 10}
  - {prop: ashes, x: 15, y: 10}
  - {prop: ashes, x: 9, y: 6}
  - {prop: ashes, x: 15, y: 6}
  - {prop: brazier, x: 6, y: 14}
  - {prop: brazier, x: 18, y: 14}
  - {prop: brazier, x: 9, y: 1}
  - {prop: brazier, x: 15, y: 1}
  - {prop: chains, x: 10, y: 16}
  - {prop: chains, x: 14, y: 16}
  - {prop: grate, x: 12, y: 8}
  - {prop: sarcophagus, x: 2.5, y: 4}
  - {prop: sarcophagus, x: 21.5, y: 4}
  - {prop: skullPile, x: 2, y: 12}
  - {prop: skullPile, x: 22, y: 12, flip: true}
  - {prop: torch, x: 8, y: 16}
  - {prop: torch, x: 16, y: 16}
  - {prop: torch, x: 4, y: 13}
  - {prop: torch, x: 20, y: 13}
  - {prop: torch, x: 5, y: 10}
  - {prop: torch, x: 20, y: 10}
  - {prop: torch, x: 4, y: 5}
  - {prop: torch, x: 20, y: 5}
  - {prop: ashes, x: 10.3, y: 9.8, flip: true}
  - {prop: ashes, x: 14.3, y: 3.8, flip: true}
  - {prop: ashes, x: 14.7, y: 13, flip: true}
  - {prop: ashes, x: 17, y: 7, flip: true}
  - {prop: ashes, x: 17.7, y: 3}
  - {prop: remains, x: 3, y: 8, flip: true}
  - {prop: remains, x: 6.3, y: 3}
  - {prop: skull, x: 6.7, y: 14.2, flip: true}
  - {prop: skull, x: 10, y: 5}
