seed: 3
room:
  layout: |
    ##############
    #............#
    #............#
    #......#.....#
    #............#
    #............#
    ##############
  entryPoints: [{id: start, x: 3, y: 3}]
  enemySpawns:
    - {kind: skeletonWarrior, x: 5, y: 3}
    - {kind: rat, x: 9, y: 1}
    - {kind: spider, x: 11, y: 5}
    - {kind: necromancer, x: 10, y: 3}
steps:
  - hold: right
    for: 0.2
  - press: attack
  - expect: {dealDamage: {source: $player}}
    within: 2
  - wait: 0.5
  - press: dash
  - hold: up
    for: 0.5
  - press: heavyAttack
  - wait: 1.5
