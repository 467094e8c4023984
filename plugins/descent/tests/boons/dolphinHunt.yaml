# Both dolphins reach the victim.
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
      - grantBoon: {boonId: dolphinHunt}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 12, via: dolphinHunt}}
    within: 2
  - expect: {damageTaken: {entity: $near, amount: 12, via: dolphinHunt}}
