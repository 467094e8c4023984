# Both serpents find the victim of a heavy hit.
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
      - grantBoon: {boonId: twinSerpents}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $foe, amount: 3, via: twinSerpents}}
    within: 2
  - state: {updateHealth: {entity: $foe, health: 268}}
    within: 2
