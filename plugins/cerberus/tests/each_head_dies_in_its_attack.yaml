# A head that dies in its attack lands nothing, and passes its turn on at once.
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
  - expect: {cerberusMistEntered: {entity: $player, source: $left}}
  - publish: {dealDamage: {target: $left, amount: 999}}
  - expect: [{cerberusMistExited: {entity: $player}}, {biteWindup: {entity: $middle}}]
    within: 0.02
  - publish: {dealDamage: {target: $middle, amount: 999}}
  # The right head has taken the turn in that tick, and would fire in the next.
  - publish: {dealDamage: {target: $right, amount: 999}}
  - {never: {cerberusProjectileSpawned: {}}, for: 1}
  - state: {updateHealth: {entity: $player, health: 100}}
