# Winning a fight pays a fee, and a room with no fight does not.
plugins: [descent]
room:
  layout: |
    #############
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #############
  entryPoints: [{id: start, x: 4, y: 3}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: commission}
      - spawnEntity: {entity: $foe, kind: rat, x: 5, y: 3, with: {speed: 0, health: 5}}
  - wait: 0.2
  - press: attack
  - expect: {giveItem: {itemId: gold, count: 14}}
    within: 3
  - publish: {roomCleared: {roomId: scenario}}
  - never: {giveItem: {count: 14}}
    for: 0.3
