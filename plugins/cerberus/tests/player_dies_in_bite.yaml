# The wind-up is dropped, and no lunge follows.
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
settings: {cerberus: {mist: {range: 0}}}
steps:
  - publish: {spawnEntity: {entity: $middle, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left, middle: $middle, right: $right}}
  - expect: {biteWindup: {entity: $middle}}
  - publish: {dealDamage: {target: $player, amount: 999}}
  - expect: {sprite: {entity: $middle, animation: middle_idle}}
    within: 2
  - {never: {playSound: {source: $middle}}, for: 9}
