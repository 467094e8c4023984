# At the top rank, most blows on the marked are doubled.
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
      - grantBoon: {boonId: quarry}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - publish: {grantBoon: {boonId: quarry, ranks: 5}}
  - press: heavyAttack
  - wait: 0.9
  - state: {statusEffect: {entity: $near, tag: quarried}}
  - publish: {moveEntity: {entity: $near, x: 5.2, y: 4}}
  - press: attack
  - wait: 0.4
  - press: attack
  - wait: 0.4
  - expect: {damageTaken: {entity: $near, amount: 20}}
