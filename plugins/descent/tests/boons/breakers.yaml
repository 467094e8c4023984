# The wave passes through one enemy to the next.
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
      - grantBoon: {boonId: breakers}
      - body: {entity: $behind, x: 7, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 200}
      - body: {entity: $far, x: 9, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $behind, amount: 7, via: breakers}}
  - expect: {damageTaken: {entity: $far, amount: 7, via: breakers}}
