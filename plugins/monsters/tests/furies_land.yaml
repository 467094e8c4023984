# A step out of the lane escapes a swoop, and the Fury then lies within reach for two seconds.
plugins: [monsters, player]
room:
  layout: |
    ######################
    #....................#
    #....................#
    #...#............#...#
    #....................#
    #....................#
    #....................#
    #....................#
    #....................#
    #...#............#...#
    #....................#
    #....................#
    ######################
  entryPoints: [{id: start, x: 8, y: 6}]
steps:
  - publish: {setMaxHealth: {target: $player, maxHealth: 5000}}
  - publish: {setHealth: {target: $player, health: 5000}}
  - publish: {spawnEntity: {entity: $alecto, kind: alecto, x: 19, y: 6, with: {speed: 1}}}
  - expect: {shape: {entity: $alecto, tag: warning, form: lane}}
    within: 4
  - hold: up
    for: 0.45
  - expect: {sprite: {entity: $alecto, animation: stunned}}
    within: 2
  - never: {shape: {entity: $alecto, tag: warning}}
    for: 2
  - state: {updateHealth: {entity: $player, health: 5000}}
