# The Puppy Course the patient way, with keys alone and without a scratch.
room: kennelsCourse
steps:
  - {hold: left, for: 0.9}
  - expect: {showStatus: {text: {contains: A dash clears}}}
  - press: dash
  - wait: 0.25
  - {hold: up, for: 0.35}
  - {hold: left, for: 0.35}
  - wait: 1.05
  - {hold: left, for: 0.75}
  - wait: 1.15
  - {hold: left, for: 0.9}
  - wait: 1
  - {hold: left, for: 1.1}
  - state: {updateHealth: {entity: $player, health: 100}}

  # The darts.
  - {hold: left, for: 0.65}
  - wait: 1.55
  - {hold: left, for: 0.45}
  - {hold: down, for: 0.65}
  - {hold: left, for: 0.45}
  - wait: 2.05
  - {hold: left, for: 0.45}
  - {hold: up, for: 0.65}
  - {hold: left, for: 0.45}
  - wait: 2.05
  - {hold: left, for: 0.75}
  - state: {updateHealth: {entity: $player, health: 100}}

  # The jets.
  - {hold: up, for: 1.2}
  - {hold: right, for: 0.65}
  - wait: 2
  - {hold: right, for: 0.65}
  - wait: 1.15
  - {hold: right, for: 0.7}
  - wait: 1.1
  - {hold: right, for: 0.65}
  - wait: 1.15
  - {hold: right, for: 0.65}
  - state: {updateHealth: {entity: $player, health: 100}}

  # The plate, the bridge and the gate.
  - {hold: right, for: 0.35}
  - expect: {leverMoved: {name: kennelsRace, on: true}}
  - {hold: right, for: 0.55}
  - {hold: up, for: 0.45}
  - {hold: right, for: 0.9}
  - {hold: down, for: 0.45}
  - wait: 0.35
  - {hold: right, for: 2.3}
  - {hold: up, for: 0.25}
  - state: {updateHealth: {entity: $player, health: 100}}
  - press: interact
  - expect: chestOpened
  - state: {itemHeld: {tag: tugRope}}
    within: 3

  # The short way back.
  - {hold: down, for: 0.45}
  - {hold: right, for: 0.35}
  - press: interact
  - expect: {leverMoved: {name: kennelsHome}}
  - {hold: left, for: 0.35}
  - {hold: down, for: 1.35}
  - {hold: right, for: 0.45}
  - state: {updateHealth: {entity: $player, health: 100}}
  - press: interact
  - expect: {roomEntered: {roomId: kennels2}}
    within: 2
