# A dash shoots the way that it came.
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
      - grantBoon: {boonId: partingShot}
      - body: {entity: $pursuer, x: 2, y: 4, layer: enemy}
      - fighter: {entity: $pursuer, faction: monster, health: 200}
  - wait: 0.2
  - hold: right
  - wait: 0.05
  - press: dash
  - expect: {damageTaken: {entity: $pursuer, amount: 4, via: partingShot}}
