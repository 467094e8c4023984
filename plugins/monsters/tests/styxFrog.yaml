# A Styx Frog's mud misses a player who keeps moving, and it lies spent while he closes in.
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
  - publish: {spawnEntity: {entity: $frog, kind: styxFrog, x: 10, y: 2}}
  - expect: {sprite: {entity: $frog, animation: windup}}
    within: 2
  - expect: {sprite: {entity: $frog, animation: attack}}
  - hold: right
    for: 0.85
  - press: attack
  - expect: {damageTaken: {entity: $frog, source: $player}}
  - state: {sprite: {entity: $frog, animation: attack}}
  - wait: 0.5
  - state: {updateHealth: {entity: $player, health: 100}}
