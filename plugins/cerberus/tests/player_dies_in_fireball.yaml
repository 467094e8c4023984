# The fireball flies on to its end, and no more come.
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
settings: {cerberus: {mist: {range: 0}, bite: {range: 0}}}
steps:
  - publish: {spawnEntity: {entity: $middle, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left, middle: $middle, right: $right}}
  - expect: {cerberusProjectileSpawned: {entity: $fireball}}
  - publish: {dealDamage: {target: $player, amount: 999}}
  - expect: {projectileHit: {entity: $fireball}}
    within: 2
  - {never: {playSound: {source: $right}}, for: 9}
