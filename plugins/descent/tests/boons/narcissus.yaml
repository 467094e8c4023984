# The flower waits where the dash began, and bursts when it is trodden on.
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
      - grantBoon: {boonId: narcissus}
      - body: {entity: $foe, x: 10, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - wait: 1
  - publish: {moveEntity: {entity: $foe, x: 4.5, y: 3}}
  - expect: {damageTaken: {entity: $foe, amount: 12, via: narcissus}}
  - state: {statusEffect: {entity: $foe, tag: wintered}}
    within: 0.3
