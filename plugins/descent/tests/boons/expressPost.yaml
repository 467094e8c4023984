# A letter goes through one enemy to the next.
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
      - grantBoon: {boonId: expressPost}
      - body: {entity: $foe, x: 8, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - body: {entity: $next, x: 9.5, y: 3, layer: enemy}
      - fighter: {entity: $next, faction: monster, health: 300}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 5, via: expressPost}}
  - expect: {damageTaken: {entity: $next, amount: 5, via: expressPost}}
