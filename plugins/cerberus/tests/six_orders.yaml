# In each of the six orders, only the last head clears the room.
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
settings: {cerberus: {baseAttack: 1}}
steps:

  - publish: {spawnEntity: {entity: $middle1, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left1, right: $right1}}
  - publish: {dealDamage: {target: $left1, amount: 999}}
  - publish: {dealDamage: {target: $middle1, amount: 999}}
  - {never: {roomCleared: {}}, for: 1}
  - publish: {dealDamage: {target: $right1, amount: 999}}
  - expect: [{entityRemoved: {entity: $middle1}}, {roomCleared: {}}]

  - publish: {spawnEntity: {entity: $middle2, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left2, right: $right2}}
  - publish: {dealDamage: {target: $left2, amount: 999}}
  - publish: {dealDamage: {target: $right2, amount: 999}}
  - {never: {roomCleared: {}}, for: 1}
  - publish: {dealDamage: {target: $middle2, amount: 999}}
  - expect: [{entityRemoved: {entity: $middle2}}, {roomCleared: {}}]

  - publish: {spawnEntity: {entity: $middle3, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left3, right: $right3}}
  - publish: {dealDamage: {target: $middle3, amount: 999}}
  - publish: {dealDamage: {target: $left3, amount: 999}}
  - {never: {roomCleared: {}}, for: 1}
  - publish: {dealDamage: {target: $right3, amount: 999}}
  - expect: [{entityRemoved: {entity: $middle3}}, {roomCleared: {}}]

  - publish: {spawnEntity: {entity: $middle4, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left4, right: $right4}}
  - publish: {dealDamage: {target: $middle4, amount: 999}}
  - publish: {dealDamage: {target: $right4, amount: 999}}
  - {never: {roomCleared: {}}, for: 1}
  - publish: {dealDamage: {target: $left4, amount: 999}}
  - expect: [{entityRemoved: {entity: $middle4}}, {roomCleared: {}}]

  - publish: {spawnEntity: {entity: $middle5, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left5, right: $right5}}
  - publish: {dealDamage: {target: $right5, amount: 999}}
  - publish: {dealDamage: {target: $left5, amount: 999}}
  - {never: {roomCleared: {}}, for: 1}
  - publish: {dealDamage: {target: $middle5, amount: 999}}
  - expect: [{entityRemoved: {entity: $middle5}}, {roomCleared: {}}]

  - publish: {spawnEntity: {entity: $middle6, kind: cerberus, x: 6, y: 5}}
  - expect: {cerberusAssembled: {left: $left6, right: $right6}}
  - publish: {dealDamage: {target: $right6, amount: 999}}
  - publish: {dealDamage: {target: $middle6, amount: 999}}
  - {never: {roomCleared: {}}, for: 1}
  - publish: {dealDamage: {target: $left6, amount: 999}}
  - expect: [{entityRemoved: {entity: $middle6}}, {roomCleared: {}}]
