title: The Cellar
layout: |
  #########
  #########
  #.......#
  #.......#
  #.......#
  #########
entryPoints: [{id: start, x: 2, y: 3}]
enemySpawns: [{kind: rat, x: 7, y: 1}]
fixtures: [{kind: urn, x: 7, y: 3}]
itemSpawns: [{id: fare, itemId: fare, x: 5, y: 1}]
exits: [{id: back, x: 2, y: 4, to: landing, entry: cellar, requiresClear: true}]
onCleared: [{setFact: {name: cleared.cellar}}, {showStatus: {text: The scratching stops.}}]
