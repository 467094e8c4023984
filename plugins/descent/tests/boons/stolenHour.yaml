# After a gift a heavy attack falls well before its usual time.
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
      - grantBoon: {boonId: stolenHour}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - giveItem: {itemId: invisibility}
  - wait: 0.2
  - press: ability
  - wait: 0.1
  - press: heavyAttack
  - expect: {playerAttacked: {}}
    within: 0.28
