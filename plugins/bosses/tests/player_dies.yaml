# The player dies during each attack. No blow follows, and the boss idles.
plugins: [bosses, player]
settings: {bosses: {demon: {speed: 0}}}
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
  - publish: {spawnEntity: {entity: $jump, kind: demon, x: 4, y: 3}}
  - state: {player: {entity: $jumpVictim}}
  - expect: {sprite: {entity: $jump, animation: jump, lift: {above: 1}}}
    within: 6
  - publish: {setHealth: {target: $jumpVictim, health: 0}}
  - never: [{dealDamage: {}}, {launchProjectile: {}}]
    for: 4
  - state: {sprite: {entity: $jump, animation: idle}}
  - noState: {shape: {}}
  - publish: {restartRoom: {}}
  - wait: 0.1

  - publish: {spawnEntity: {entity: $cleave, kind: demon, x: 4, y: 3}}
  - state: {player: {entity: $cleaveVictim}}
  - expect: {demonStateChanged: {entity: $cleave, state: CLEAVE}}
    within: 6
  - publish: {setHealth: {target: $cleaveVictim, health: 0}}
  - never: [{dealDamage: {}}, {launchProjectile: {}}]
    for: 4
  - state: {sprite: {entity: $cleave, animation: idle}}
  - noState: {shape: {}}
  - publish: {restartRoom: {}}
  - wait: 0.1

  - publish: {spawnEntity: {entity: $breath, kind: demon, x: 8, y: 3}}
  - state: {player: {entity: $breathVictim}}
  - expect: {demonStateChanged: {entity: $breath, state: BREATH}}
    within: 6
  - publish: {setHealth: {target: $breathVictim, health: 0}}
  - never: [{dealDamage: {}}, {launchProjectile: {}}]
    for: 4
  - state: {sprite: {entity: $breath, animation: idle}}
  - noState: {shape: {}}
  - publish: {restartRoom: {}}
  - wait: 0.1

  # Dying of the burst is no victory.
  - publish: {spawnEntity: {entity: $last, kind: demon, x: 4, y: 3}}
  - state: {player: {entity: $lastVictim}}
  - publish: [{setHealth: {target: $last, health: 0}}, {setHealth: {target: $lastVictim, health: 58}}]
  - expect: {entityDied: {entity: $lastVictim}}
    within: 8
  - never: [{setFact: {}}, {roomCleared: {}}]
    for: 2
