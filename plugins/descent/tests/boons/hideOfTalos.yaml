# A blow does less harm.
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
      - grantBoon: {boonId: hideOfTalos}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - publish: {dealDamage: {target: $player, source: $foe, amount: 50, via: attack}}
  - expect: {damageTaken: {entity: $player, amount: 43}}
