# The Puppy Course the bold way: run with the ripple, and dash over the pits. Then the gate, which
# shuts on a dawdler.
room: kennelsCourse
steps:
  - {hold: left, for: 0.9}
  - expect: {showStatus: {text: {contains: A dash clears}}}
  - press: dash
  - wait: 0.25
  - {hold: down, for: 0.3}
  - {hold: left, for: 0.45}
  - wait: 1
  - {hold: left, for: 2.85}
  - press: dash
  - wait: 0.25
  - {hold: up, for: 0.35}
  - wait: 1.25
  - {hold: left, for: 0.45}
  - press: dash
  - wait: 0.25
  - wait: 0.5
  - {hold: left, for: 0.45}
  - press: dash
  - wait: 0.25
  - state: {updateHealth: {entity: $player, health: 100}}
  - state: {position: {entity: $player, x: {above: 7.6}}}
  - state: {position: {entity: $player, x: {below: 8.6}}}

  - publish: {moveEntity: {entity: $player, x: 21, y: 11}}
  - expect: {showStatus: {text: {contains: Step on the plate}}}
  - publish: {moveEntity: {entity: $player, x: 31, y: 11}}
  - expect: {leverMoved: {name: kennelsRace, on: false}}
    within: 7
  - {hold: right, for: 1}
  - state: {position: {entity: $player, x: {below: 33}}}

  # Nor does the way home open from the start.
  - publish: {moveEntity: {entity: $player, x: 38, y: 5}}
  - {hold: up, for: 1}
  - state: {position: {entity: $player, y: {below: 7}}}
