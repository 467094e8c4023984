# A Ker comes to a hero who waits, and warns of her rake. After it misses she stays within reach.
plugins: [monsters, enemies, player]
room:
  layout: |
    #################
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #################
  entryPoints: [{id: start, x: 6, y: 4}]
steps:
  - publish: {spawnEntity: {entity: $ker, kind: ker, x: 12, y: 4}}
  - expect: {moveEntity: {entity: $ker}}
    within: 4
  - expect: {shape: {entity: $ker, tag: warning, arc: 120}}
  - wait: 0.4
  - hold: right
  - press: dash
  - wait: 0.15
  - release: right
  - expect: {hitArea: {source: $ker}}
  - wait: 0.1
  - hold: left
    for: 0.15
  - press: heavyAttack
  - expect: {damageTaken: {entity: $ker, source: $player}}
  - state: {updateHealth: {entity: $player, health: 100}}
