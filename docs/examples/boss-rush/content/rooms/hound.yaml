title: First, the Hound
layout: |
  ###############
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #.............#
  #.............#
  #.............#
  #.............#
  ###############
entryPoints: [{id: start, x: 7, y: 1}]
enemySpawns: [{kind: cerberus, x: 7, y: 6, with: {wallAnchor: {x: 3, y: 8.5}}}]
exits: [{x: 7, y: 9, to: demon, requiresClear: true}]
onCleared: [{giveItem: {itemId: healthPotion}}]
