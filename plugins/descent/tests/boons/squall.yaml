# A blow brings water and lightning on a neighbour too.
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
      - grantBoon: {boonId: squall}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
      - body: {entity: $behind, x: 7, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect:
      - damageTaken: {entity: $behind, amount: 11, damageType: water}
      - damageTaken: {entity: $behind, amount: 11, damageType: lightning}
