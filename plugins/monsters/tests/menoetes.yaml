# No blow breaks Menoetes' thrust, but a sidestep avoids it. His rush stuns him when it misses,
# and he goes through both later phases.
plugins: [monsters, player]
room:
  layout: |
    ##############
    #............#
    #............#
    #............#
    #............#
    #............#
    ##############
  entryPoints: [{id: start, x: 5, y: 2}]
steps:
  - publish: {spawnEntity: {entity: $boss, kind: menoetes, x: 7.5, y: 2}}
  - expect: {shape: {entity: $boss, tag: warning, arc: 40}}
  - publish: {dealDamage: {target: $boss, source: $player, amount: 1, interrupts: true}}
  - {hold: up, for: 0.4}
  - expect: {sprite: {entity: $boss, animation: attack}}
  - never: {damageTaken: {entity: $player}}
    for: 0.5
  - expect: {sprite: {entity: $boss, animation: windup_rush}}
    within: 6
  - {hold: down, for: 0.6}
  - expect: {sprite: {entity: $boss, animation: stunned}}
  - publish: {setHealth: {target: $boss, health: 500}}
  - expect: {phaseStarted: {entity: $boss, phase: 1}}
  - publish: {setHealth: {target: $boss, health: 200}}
  - expect: {phaseStarted: {entity: $boss, phase: 2}}
    within: 2
