# A heavy blow breaks an Empusa's casting. When she does cast, a dash goes through the ring.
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
  - publish: {spawnEntity: {entity: $empusa, kind: empusa, x: 7.5, y: 4, with: {speed: 0}}}
  - hold: right
    for: 0.05
  - expect: {shape: {entity: $empusa, tag: warning}}
    within: 2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $empusa, via: heavyAttack}}
  - hold: left
    for: 0.9
  - never: {launchProjectile: {source: $empusa}}
    for: 0.5
  - expect: {launchProjectile: {source: $empusa, count: 8, spread: 360}}
    within: 2
  - wait: 0.4
  - hold: right
  - press: dash
  - wait: 0.15
  - release: right
  - wait: 0.35
  - state: {updateHealth: {entity: $player, health: 100}}
