# The Wrong Way Down can be walked without a dash or a wound, and then lets the player out by its door.
room: abyssWindpipe
steps:
  # The teeth
  - {hold: left, for: 1.1}
  - {hold: left, for: 2.35}
  - wait: 1.5
  - {hold: left, for: 1.2}
  - wait: 0.8
  - {hold: left, for: 1.15}
  - wait: 0.8
  - {hold: left, for: 1.85}
  # The bridge
  - {hold: up, for: 0.2}
  - {hold: up, for: 0.7}
  - {hold: up, for: 0.65}
  - {hold: up, for: 2.45}
  # The causeway
  - {hold: right, for: 1}
  - {hold: right, for: 0.2}
  - {hold: down, for: 0.65}
  - {hold: right, for: 0.25}
  - {hold: down, for: 0.7}
  - {hold: right, for: 0.2}
  - wait: 0.4
  - {hold: right, for: 0.2}
  - {hold: up, for: 0.7}
  - {hold: right, for: 0.25}
  - {hold: up, for: 0.65}
  - {hold: right, for: 0.2}
  - wait: 0.7
  - {hold: right, for: 0.25}
  - {hold: down, for: 0.65}
  - {hold: right, for: 0.2}
  - {hold: down, for: 0.7}
  - {hold: right, for: 0.25}
  - wait: 1.4
  - {hold: right, for: 0.2}
  - {hold: up, for: 0.7}
  - {hold: right, for: 0.25}
  - {hold: up, for: 0.65}
  - {hold: right, for: 0.2}
  - wait: 0.7
  - {hold: right, for: 0.2}
  - {hold: down, for: 0.65}
  - {hold: right, for: 0.25}
  - {hold: down, for: 0.7}
  - {hold: right, for: 0.2}
  - wait: 1.5
  - {hold: right, for: 0.25}
  - {hold: up, for: 0.7}
  - {hold: right, for: 0.2}
  - {hold: up, for: 0.65}
  - {hold: right, for: 0.25}
  - wait: 0.7
  - {hold: right, for: 0.2}
  - {hold: down, for: 0.65}
  - {hold: right, for: 0.25}
  - {hold: down, for: 0.7}
  - {hold: right, for: 0.2}
  - {hold: right, for: 0.2}
  - {hold: up, for: 0.7}
  - {hold: right, for: 1.15}
  # The race
  - {hold: down, for: 1.45}
  - {hold: left, for: 0.85}
  - {hold: left, for: 0.85}
  - {hold: left, for: 1}
  - wait: 1.5
  - {hold: down, for: 0.7}
  - {hold: right, for: 1}
  - {hold: right, for: 2.35}
  - state: [{updateHealth: {entity: $player, health: 100}}, {position: {entity: $player, x: {above: 39}}}]
  - press: interact
  - expect: chestOpened
  - state: {fact: {tag: has.windfallFig}}
    within: 3
  - {hold: down, for: 1.2}
  - {hold: right, for: 0.2}
  - press: interact
  - expect: {roomEntered: {roomId: abyss2}}
    within: 2
