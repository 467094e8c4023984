# Two dashes come in a row, and a third does not.
plugins: [items, player, relics]
room:
  layout: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - giveItem: {itemId: talaria}
  - wait: 0.2
  - press: dash
  - expect: [{playerDashed: {}}, {playAnimation: {animation: feathers}}]
  - wait: 0.2
  - press: dash
  - expect: {playerDashed: {}}
    within: 0.1
  - wait: 0.2
  - press: dash
  - never: {playerDashed: {}}
    for: 0.3
