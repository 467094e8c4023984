# A heavy blow drags a bystander in.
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
      - grantBoon: {boonId: charybdis}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
      - body: {entity: $aside, x: 6, y: 6.3, layer: enemy}
      - fighter: {entity: $aside, faction: monster, health: 200}
  - wait: 0.2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $aside, amount: 12, via: charybdis}}
  - state: {position: {entity: $aside, y: {below: 5.7}}}
    within: 1
