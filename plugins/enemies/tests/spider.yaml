# A Spider withdraws to the far corner, and shoots from there.
plugins: [enemies, player]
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
  entryPoints: [{id: start, x: 2, y: 1}]
steps:
  - publish: {spawnEntity: {entity: $spider, kind: spider, x: 4, y: 2}}
  - state: {position: {entity: $spider, x: 10, y: 5}}
    within: 6
  - expect: {launchProjectile: {source: $spider, x: 10, y: 5}}
    within: 4
  - expect: {damageTaken: {entity: $player, amount: 8}}
    within: 2
