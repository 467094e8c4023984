# After a wave, the sword wounds more deeply.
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
      - grantBoon: {boonId: saltInWounds}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - publish: {grantBoon: {boonId: breakers}}
  - press: attack
  - wait: 0.5
  - state: {statusEffect: {entity: $near, tag: drenched}}
  - publish: {moveEntity: {entity: $near, x: 5, y: 4}}
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 11.8, via: attack}}
