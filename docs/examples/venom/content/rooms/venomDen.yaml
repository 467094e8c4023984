title: The Serpent's Den
layout: |
  ###################
  ###################
  ##...............##
  #...#.........#...#
  #.......,,,.......#
  #......,,,,,......#
  #.......,,,.......#
  #...#.........#...#
  #.................#
  ##...............##
  ###################
entryPoints: [{id: start, x: 9, y: 1}]
enemySpawns:
  - {kind: plagueRat, x: 3, y: 7}
  - {kind: plagueRat, x: 15, y: 7, with: {health: 45}}
  - {kind: python, x: 9, y: 6, wave: 2}
fixtures: [{kind: laelaps, x: 7, y: 2}]
itemSpawns: [{itemId: aegisShard, x: 11, y: 1}, {itemId: serpentEye, x: 7, y: 1}]
exits: [{id: hub, x: 9, y: 9, to: selection, requiresClear: true}]
onEnter: [{grantWeapon: {weapon: pike}}, {equipWeapon: {weapon: pike}}]
onCleared: {spawnItem: {entity: $new, itemId: scaleCoat, x: 9, y: 5, pickup: venomDen/prize}}
