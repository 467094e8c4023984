# A quick attack forks to two others.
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
      - grantBoon: {boonId: forkedBlow}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
      - body: {entity: $behind, x: 7, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 200}
      - body: {entity: $aside, x: 6, y: 6, layer: enemy}
      - fighter: {entity: $aside, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect:
      - damageTaken: {entity: $near, amount: 4, via: forkedBlow}
      - damageTaken: {entity: $behind, amount: 4, via: forkedBlow}
      - damageTaken: {entity: $aside, amount: 4, via: forkedBlow}
