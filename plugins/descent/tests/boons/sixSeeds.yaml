# Winning a fight heals, and a room with no fight does not.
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
      - grantBoon: {boonId: sixSeeds}
      - spawnEntity: {entity: $foe, kind: rat, x: 5, y: 3, with: {speed: 0, health: 5}}
      - setHealth: {target: $player, health: 50}
  - wait: 0.2
  - press: attack
  - state: {updateHealth: {entity: $player, health: 56}}
    within: 3
  - publish: {roomCleared: {roomId: scenario}}
  - wait: 0.3
  - state: {updateHealth: {entity: $player, health: 56}}
