# The ball bursts on both, beyond the sword's reach.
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
      - grantBoon: {boonId: ballLightning}
      - body: {entity: $far, x: 8, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 200}
      - body: {entity: $beside, x: 8, y: 5, layer: enemy}
      - fighter: {entity: $beside, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect:
      - damageTaken: {entity: $far, amount: 12, via: ballLightning}
      - damageTaken: {entity: $beside, amount: 12, via: ballLightning}
    within: 2
