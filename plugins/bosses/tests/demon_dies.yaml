# A Demon dies in each state, and each time Slimey Boy follows.
plugins: [bosses, player]
settings: {bosses: {demon: {speed: 0}}, player: {health: 1000}}
room:
  layout: |
    ################
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    ################
  entryPoints: [{id: start, x: 2, y: 3}]
steps:
  - publish: {spawnEntity: {entity: $transform, kind: demon, x: 4, y: 3}}
  - expect: {demonStateChanged: {entity: $transform, state: TRANSFORM}}
    within: 6
  - publish: {dealDamage: {target: $transform, amount: 1500}}
  - expect: {demonStateChanged: {entity: $transform, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $transform}}
  - publish: {restartRoom: {}}

  - publish: {spawnEntity: {entity: $idle, kind: demon, x: 4, y: 3}}
  - expect: {demonStateChanged: {entity: $idle, state: IDLE}}
    within: 6
  - publish: {dealDamage: {target: $idle, amount: 1500}}
  - expect: {demonStateChanged: {entity: $idle, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $idle}}
  - publish: {restartRoom: {}}

  - publish: {spawnEntity: {entity: $smash, kind: demon, x: 4, y: 3}}
  - expect: {demonStateChanged: {entity: $smash, state: SMASH}}
    within: 6
  - publish: {dealDamage: {target: $smash, amount: 1500}}
  - expect: {demonStateChanged: {entity: $smash, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $smash}}
  - publish: {restartRoom: {}}

  - publish: {spawnEntity: {entity: $cleave, kind: demon, x: 4, y: 3}}
  - expect: {demonStateChanged: {entity: $cleave, state: CLEAVE}}
    within: 6
  - publish: {dealDamage: {target: $cleave, amount: 1500}}
  - expect: {demonStateChanged: {entity: $cleave, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $cleave}}
  - publish: {restartRoom: {}}

  - publish: {spawnEntity: {entity: $breath, kind: demon, x: 8, y: 3}}
  - expect: {demonStateChanged: {entity: $breath, state: BREATH}}
    within: 6
  - publish: {dealDamage: {target: $breath, amount: 1500}}
  - expect: {demonStateChanged: {entity: $breath, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $breath}}
  - publish: {restartRoom: {}}

  - publish: {spawnEntity: {entity: $walk, kind: demon, x: 13, y: 3}}
  - expect: {demonStateChanged: {entity: $walk, state: WALK}}
    within: 6
  - publish: {dealDamage: {target: $walk, amount: 1500}}
  - expect: {demonStateChanged: {entity: $walk, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $walk}}
  - publish: {restartRoom: {}}

  - publish: {spawnEntity: {entity: $takeHit, kind: demon, x: 4, y: 3}}
  - publish: {dealDamage: {target: $takeHit, amount: 750}}
  - expect: {demonStateChanged: {entity: $takeHit, state: TAKE_HIT}}
    within: 6
  - publish: {dealDamage: {target: $takeHit, amount: 1500}}
  - expect: {demonStateChanged: {entity: $takeHit, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $takeHit}}
  - publish: {restartRoom: {}}

  - publish: {spawnEntity: {entity: $cast, kind: demon, x: 4, y: 3}}
  - publish: {dealDamage: {target: $cast, amount: 750}}
  - expect: {demonStateChanged: {entity: $cast, state: CAST}}
    within: 6
  - publish: {dealDamage: {target: $cast, amount: 1500}}
  - expect: {demonStateChanged: {entity: $cast, state: DEATH}}
  - never: [{demonStateChanged: {}}, {dealDamage: {}}, {roomCleared: {}}]
    for: 3.5
  - expect: {spawnEntity: {kind: slimeyBoy, source: $cast}}
  - publish: {restartRoom: {}}
