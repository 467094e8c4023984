# The victim is hurled into the one behind.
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
      - grantBoon: {boonId: shipwreck}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
      - body: {entity: $behind, x: 7, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 9, via: shipwreck}}
  - expect: {damageTaken: {entity: $behind, amount: 18, via: shipwreck}}
