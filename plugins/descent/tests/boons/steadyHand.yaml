# At the top rank, most blows are critical.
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
      - grantBoon: {boonId: steadyHand}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - publish: {grantBoon: {boonId: steadyHand, ranks: 5}}
  - press: attack
  - wait: 0.4
  - press: attack
  - wait: 0.4
  - expect: {damageTaken: {entity: $near, amount: 20, critical: true}}
