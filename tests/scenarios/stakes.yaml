# A fight shuts the way back, and spares the first two seconds. Wounds outlast a load and a death,
# but a retry is never hopeless. The library heals.
room: kennels1
settings: {enemies: {rat: {speed: 0, damage: 0}}}
steps:
  - state: {exitMark: {to: selection, open: false}}
  - publish: {dealDamage: {target: $player, amount: 10}}
  - never: {damageTaken: {entity: $player}}
    for: 2.1
  - publish: {dealDamage: {target: $player, amount: 10}}
  - expect: {damageTaken: {entity: $player, lost: 10}}

  - publish: {enterRoom: {roomId: kennelsShrine}}
  - wait: 2.1
  - publish: {dealDamage: {target: $player, amount: 70}}
  - wait: 0.1
  - reload: true
  - state: {updateHealth: {entity: $player, health: 20}}
    within: 1
  - wait: 2.1
  - publish: {dealDamage: {target: $player, amount: 99, via: trap}}
  - state: {screenText: {text: Killed by a trap.}}
    within: 5
  - publish: restartRoom
  - state: {updateHealth: {entity: $player, health: 50}}
    within: 1

  - publish: {moveEntity: {entity: $player, x: 24, y: 6}}
  - state: {updateHealth: {entity: $player, health: 100}}
    within: 2
  - publish: {setHealth: {target: $player, health: 5}}
  - publish: {enterRoom: {roomId: selection}}
  - state: {updateHealth: {entity: $player, health: 100}}
    within: 3
