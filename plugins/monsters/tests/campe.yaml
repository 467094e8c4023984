# A step aside escapes Campe's sting, which no blow breaks. Wounded, she takes wing, and then calls Cinders.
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
  - publish: {spawnEntity: {entity: $campe, kind: campe, x: 9, y: 4}}
  - expect: {shape: {entity: $campe, tag: warning, arc: 45}}
  - state: {bossBar: {entity: $campe, title: Campe the Jailer}}
  - publish: {dealDamage: {target: $campe, amount: 26, interrupts: true}}
  - wait: 0.4
  - hold: up
  - press: dash
  - wait: 0.15
  - release: up
  - expect: {hitArea: {source: $campe, arc: 45}}
  - wait: 0.1
  - state: {updateHealth: {entity: $player, health: 100}}
  - expect: {launchProjectile: {source: $campe, effect: slow}}
    within: 4
  - publish: {setHealth: {target: $campe, health: 600}}
  - expect: {phaseStarted: {entity: $campe, phase: 1}}
  - publish: {setHealth: {target: $campe, health: 300}}
  - expect: {phaseStarted: {entity: $campe, phase: 2}}
    within: 2
  - expect: {spawnEntity: {kind: cinder, source: $campe}}
    within: 8
