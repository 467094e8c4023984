# The thunderbolt pierces, and burns.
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
      - grantBoon: {boonId: hotFromTheForge}
      - body: {entity: $behind, x: 7, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 200}
      - body: {entity: $far, x: 10, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $behind, amount: 18, via: hotFromTheForge}}
  - expect: {damageTaken: {entity: $far, amount: 18, via: hotFromTheForge}}
  - state: {statusEffect: {entity: $far, tag: burn}}
    within: 0.2
