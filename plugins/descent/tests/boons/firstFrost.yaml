# A quick attack nips and chills.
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
      - grantBoon: {boonId: firstFrost}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 4, via: firstFrost}}
  - state: {statusEffect: {entity: $foe, tag: wintered}}
    within: 0.3
