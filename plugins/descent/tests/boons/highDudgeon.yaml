# A wound is answered with bolts.
room:
  layout: |
    ##############
    #............#
    #............#
    #............#
    #............#
    #............#
    #............#
    #............#
    ##############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: highDudgeon}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
      - body: {entity: $far, x: 8, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 200}
  - wait: 0.2
  - publish: {dealDamage: {target: $player, source: $near, amount: 5, via: attack}}
  - expect:
      - damageTaken: {entity: $near, amount: 32, via: highDudgeon}
      - damageTaken: {entity: $far, amount: 32, via: highDudgeon}
