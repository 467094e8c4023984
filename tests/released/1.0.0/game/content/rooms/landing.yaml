title: The Landing
layout: |
  ###########
  ###########
  #.........#
  #...,,,...#
  #...,,,...#
  #.........#
  ###########
entryPoints: [{id: start, x: 5, y: 2}, {id: cellar, x: 2, y: 4}]
npcSpawns: [{npcId: boatman, x: 5, y: 4}]
exits:
  - {id: cellar, x: 2, y: 5, to: cellar}
  - {id: boat, x: 8, y: 5, to: farBank, when: completed.boatman, lockedMessage: Pay first.}
props: [{prop: puddle, x: 8, y: 2}]
