# A heavy blow does not stop Lamia's lash, but a dash clears it. Her lunge stuns her when it misses.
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
  - publish: {spawnEntity: {entity: $lamia, kind: lamia, x: 6.8, y: 4}}
  - expect: {shape: {entity: $lamia, tag: warning}}
  - state: {bossBar: {entity: $lamia, title: Lamia}}
  - publish: {dealDamage: {target: $lamia, amount: 26, interrupts: true}}
  - wait: 0.3
  - hold: left
  - press: dash
  - wait: 0.2
  - release: left
  - expect: {hitArea: {source: $lamia}}
  - wait: 0.1
  - state: {updateHealth: {entity: $player, health: 100}}
  - expect: {sprite: {entity: $lamia, animation: coil}}
    within: 5
  - hold: up
    for: 0.6
  - expect: {sprite: {entity: $lamia, animation: stunned}}
    within: 1.5
  - publish: {dealDamage: {target: $lamia, amount: 760}}
  - expect: {phaseStarted: {entity: $lamia}}
    within: 2
