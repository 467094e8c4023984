# A second dash follows the first at once.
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
      - grantBoon: {boonId: spareSandals}
  - wait: 0.2
  - hold: right
  - press: dash
  - expect: {playerDashed: {}}
  - wait: 0.2
  - press: dash
  - expect: {playerDashed: {}}
    within: 0.15
