# A chilled enemy that has been struck takes more from the next blow.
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
      - grantBoon: {boonId: withering}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - applyEffect: {target: $foe, effect: wintered}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 10, via: attack}}
  - wait: 0.4
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 12, via: attack}}
