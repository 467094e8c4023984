# A Cinder warns before it bursts, and burns its own side. One arrow puts out another, harmlessly.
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
  - publish:
      - spawnEntity: {entity: $cinder, kind: cinder, x: 9, y: 4}
      - spawnEntity: {entity: $skeleton, kind: skeletonWarrior, x: 8, y: 5, with: {speed: 0}}
  - expect: {shape: {entity: $cinder, tag: warning}}
    within: 2
  - wait: 0.45
  - hold: left
  - press: dash
  - wait: 0.15
  - release: left
  - expect: {damageTaken: {entity: $skeleton, damageType: fire, killed: true}}
  - press: weapon3
  - hold: right
    for: 0.1
  - publish: {spawnEntity: {entity: $second, kind: cinder, x: 10, y: 4}}
  - press: attack
  - expect: {damageTaken: {entity: $second, weapon: bow, killed: true}}
  - never: {hitArea: {damageType: fire}}
    for: 0.5
  - state: {updateHealth: {entity: $player, health: 100}}
