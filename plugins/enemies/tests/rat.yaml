# A Rat misses a player who steps out of its lane, and bites one who stands still.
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
  entryPoints: [{id: start, x: 9, y: 2}]
steps:
  - publish: {spawnEntity: {entity: $rat, kind: rat, x: 2, y: 2}}
  - expect: {shape: {entity: $rat, tag: warning, form: LANE, length: 7}}
    within: 2
  - hold: up
    for: 0.4
  - expect: {sprite: {entity: $rat, animation: stunned}}
  - never: {dealDamage: {source: $rat}}
    for: 1.5
  - expect: {dealDamage: {source: $rat, target: $player, amount: 8}}
    within: 2
