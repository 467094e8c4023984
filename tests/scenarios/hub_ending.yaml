# The ending needs no place in the hub, and asks for the end of the game only when it is over.
room:
  layout: |
    #######
    #.....#
    #.....#
    #######
  entryPoints: [{id: start, x: 2, y: 1}]
steps:
  - publish: {startCutscene: {cutsceneId: ending}}
  - never: {endGame: {}}
    for: 30
  - expect: {endGame: {}}
    within: 60
