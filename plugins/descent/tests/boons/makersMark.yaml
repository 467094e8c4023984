# A brand burns, and no hotter for a second blow.
plugins: [descent]
room:
  layout: |
    #############
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #############
  entryPoints: [{id: start, x: 4, y: 3}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: makersMark}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - press: attack
  - wait: 0.4
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 6, via: effect}}
    within: 2
  - expect: {damageTaken: {entity: $foe, amount: 6, via: effect}}
    within: 2
