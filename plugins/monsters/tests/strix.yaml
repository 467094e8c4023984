# A dash goes through a Strix's fan. A feather that does hit heals it.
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
  entryPoints: [{id: start, x: 4, y: 2}]
steps:
  - publish: {spawnEntity: {entity: $strix, kind: strix, x: 9, y: 2}}
  - publish: {setHealth: {target: $strix, health: 10}}
  - expect: {shape: {entity: $strix, tag: warning, arc: 64}}
    within: 2
  - expect: {sprite: {entity: $strix, animation: attack}}
  - wait: 0.45
  - hold: right
  - press: dash
  - release: right
  - never: {damageTaken: {entity: $player}}
  - expect: {damageTaken: {entity: $player, source: $strix}}
    within: 3
  - state: {updateHealth: {entity: $strix, health: {above: 17}}}
    within: 0.1
