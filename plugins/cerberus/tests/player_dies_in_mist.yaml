# The mist lets go of the dead, and no more comes.
plugins: [cerberus, player]
room:
  layout: |
    #############
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #############
  entryPoints: [{id: start, x: 6, y: 3.1}]
steps:
  - publish: {spawnEntity: {entity: $middle, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left, middle: $middle, right: $right}}
  - expect: {cerberusMistEntered: {entity: $player}}
  - publish: {dealDamage: {target: $player, amount: 999}}
  - expect: {cerberusMistExited: {entity: $player, source: $left}}
    within: 2
  - {never: {playSound: {source: $left}}, for: 9}
