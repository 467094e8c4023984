# One attack misses after a dash, and the next does not.
plugins: [descent]
room:
  layout: |
    #############
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #############
  entryPoints: [{id: start, x: 4, y: 3}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: elsewhere}
      - body: {entity: $foe, x: 8, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - wait: 0.5
  - publish: {dealDamage: {target: $player, source: $foe, amount: 10, via: attack}}
  - expect: {damageBlocked: {entity: $player}}
  - publish: {dealDamage: {target: $player, source: $foe, amount: 10, via: attack}}
  - expect: {damageTaken: {entity: $player, amount: 10}}
