# A heavy attack falls before its usual time.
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
      - grantBoon: {boonId: lightFingers}
  - wait: 0.2
  - press: heavyAttack
  - expect: {playerAttacked: {}}
    within: 0.32
