# An Amphisbaena warns all round itself, and a step back escapes it. One sweep kills both its halves.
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
  - publish: {spawnEntity: {entity: $serpent, kind: amphisbaena, x: 9, y: 4}}
  - expect: {shape: {entity: $serpent, tag: warning, arc: 360}}
    within: 2
  - wait: 0.3
  - hold: left
    for: 0.25
  - expect: {hitArea: {source: $serpent, arc: 360}}
  - hold: right
    for: 0.25
  - publish: {dealDamage: {target: $serpent, amount: 70}}
  - expect:
      - spawnEntity: {entity: $one, kind: amphisbaenaHalf}
      - spawnEntity: {entity: $two, kind: amphisbaenaHalf}
  - wait: 0.3
  - press: heavyAttack
  - expect: [{entityDied: {entity: $one}}, {entityDied: {entity: $two}}]
  - state: {updateHealth: {entity: $player, health: 100}}
