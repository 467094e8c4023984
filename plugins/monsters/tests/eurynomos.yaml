# Eurynomos marks where it will burst out. The hero leaves the mark, and strikes it as it lies winded.
room:
  layout: |
    ################
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    ################
  entryPoints: [{id: start, x: 5, y: 4}]
steps:
  - publish: {spawnEntity: {entity: $ghoul, kind: eurynomos, x: 9, y: 4}}
  - expect: {shape: {entity: $ghoul, tag: warning}}
    within: 4
  - state: {invulnerable: {entity: $ghoul}}
  - hold: left
    for: 0.35
  - expect: {hitArea: {source: $ghoul}}
  - hold: right
    for: 0.25
  - press: attack
  - expect: {damageTaken: {entity: $ghoul, source: $player}}
  - state: {updateHealth: {entity: $player, health: 100}}
