# The player takes no spot, and three summons stand in three places though none of them moves.
plugins: [enemies, player]
settings: {enemies: {necromancer: {speed: 0}, skeletonWarrior: {speed: 0}}}
room:
  title: Arena
  layout: |
    ############
    #..........#
    #..........#
    #..........#
    #..........#
    #..........#
    ############
  entryPoints: [{id: start, x: 3, y: 2}]
steps:
  - publish: {spawnEntity: {entity: $necro, kind: necromancer, x: 2, y: 2}}
  - publish: {invulnerable: {entity: $player}}
  - expect: {spawnEntity: {kind: skeletonWarrior, x: 3, y: 2, source: $necro}}
    within: 6
  - expect: {spawnEntity: {kind: skeletonWarrior, x: 1, y: 2}}
    within: 6
  - expect: {spawnEntity: {kind: skeletonWarrior, x: 2, y: 3}}
    within: 6
