# A dash throws back a bystander.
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
      - grantBoon: {boonId: bowWave}
      - body: {entity: $near, x: 4, y: 5, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - press: dash
  - expect: {damageTaken: {entity: $near, amount: 9, via: bowWave}}
  - state: {position: {entity: $near, y: {above: 5.7}}}
    within: 1
