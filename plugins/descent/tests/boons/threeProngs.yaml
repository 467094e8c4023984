# Only a heavy attack throws the prongs.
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
      - grantBoon: {boonId: threeProngs}
      - body: {entity: $behind, x: 7, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - never: {damageTaken: {via: threeProngs}}
    for: 0.5
  - press: heavyAttack
  - expect: {damageTaken: {entity: $behind, amount: 4, via: threeProngs}}
  - expect: {damageTaken: {entity: $behind, amount: 4, via: threeProngs}}
  - expect: {damageTaken: {entity: $behind, amount: 4, via: threeProngs}}
