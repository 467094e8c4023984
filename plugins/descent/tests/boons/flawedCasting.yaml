# A branded enemy bursts as it dies.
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
      - grantBoon: {boonId: flawedCasting}
      - body: {entity: $weak, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $weak, faction: monster, health: 15}
      - body: {entity: $foe, x: 6.8, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - grantBoon: {boonId: makersMark}
  - wait: 0.2
  - press: attack
  - wait: 0.4
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 20, via: flawedCasting}}
