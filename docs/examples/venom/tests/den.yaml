# The hound fights beside the player and follows them out. Python changes its ways at half health.
game: ../game.yaml
room: venomDen
settings: {player: {health: 5000}}
steps:
  - state: {entityKind: {entity: $hound, kind: laelaps}}
  - state: {updateMaxHealth: {maxHealth: 45}}
  - publish: {setMaxHealth: {target: $hound, maxHealth: 5000}}
  - publish: {heal: {target: $hound, amount: 5000}}
  - expect: {damageTaken: {source: $hound, killed: true}}
    within: 30
  - state: {bossBar: {entity: $python, title: Python, enraged: false}}
    within: 40
  - expect: {launchProjectile: {source: $python, count: 3, effect: envenomed}}
    within: 20
  - publish: {setHealth: {target: $python, health: 200}}
  - expect: {phaseStarted: {entity: $python, phase: 1}}
  - expect: {spawnEntity: {kind: plagueRat, source: $python}}
    within: 15
  - publish: {hitArea: {faction: human, x: 9, y: 5, radius: 20, amount: 999, throughWalls: true}}
  - wait: 4
  - publish: {hitArea: {faction: human, x: 9, y: 5, radius: 20, amount: 999, throughWalls: true}}
  - state: {currentRoom: {cleared: true}}
    within: 1
  - publish: {enterRoom: {roomId: selection}}
  - wait: 1
  - state: {position: {entity: $hound, x: {above: 13}, y: {above: 18}}}
