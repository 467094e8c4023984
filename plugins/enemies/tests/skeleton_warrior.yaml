# A Skeleton Warrior comes around a pillar, warns and strikes. Its death clears the room.
plugins: [enemies, player]
room:
  title: Arena
  layout: |
    ############
    #..........#
    #..........#
    #.....#....#
    #..........#
    #..........#
    ############
  entryPoints: [{id: start, x: 8, y: 3}]
steps:
  - publish: {spawnEntity: {entity: $skeleton, kind: skeletonWarrior, x: 4, y: 3}}
  - expect: {shape: {entity: $skeleton, tag: warning}}
    within: 3
  - expect: {damageTaken: {entity: $player, amount: 10, source: $skeleton}}
  - publish: {dealDamage: {target: $skeleton, amount: 30}}
  - expect: {roomCleared: {}}
