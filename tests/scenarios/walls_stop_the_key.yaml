# The Sage and a doorway are both in range, and behind a wall. One that is set in the wall is not.
room:
  layout: |
    #######
    #..#..#
    #..#..#
    #######
  entryPoints: [{id: start, x: 2.15, y: 1}]
  npcSpawns: [{npcId: tutorialGuide, x: 3.6, y: 1}]
  exits:
    - {x: 3.6, y: 1.4, to: kennels1}
    - {x: 1, y: 0, to: selection}
steps:
  - never: {npcIndicatorShown: {}}
    for: 0.3
  - press: interact
  - expect: {enterRoom: {roomId: selection}}
