# Lightning charges, and the next blow discharges.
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
      - grantBoon: {boonId: amberCharge}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - publish: {grantBoon: {boonId: forkedBlow}}
  - press: attack
  - wait: 0.4
  - state: {statusEffect: {entity: $near, tag: amberCharged}}
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 10, via: amberCharge}}
