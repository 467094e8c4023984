# The crescent cuts going out, and again coming back from the wall.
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
      - grantBoon: {boonId: silverCrescent}
      - body: {entity: $far, x: 8, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $far, amount: 9, via: silverCrescent}}
  - expect: {damageTaken: {entity: $far, amount: 9, via: silverCrescent}}
    within: 2
