# A dash strikes from a distance.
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
      - grantBoon: {boonId: thunderclap}
      - body: {entity: $far, x: 8, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 200}
  - wait: 0.2
  - press: dash
  - expect: {damageTaken: {entity: $far, amount: 8, via: thunderclap}}
