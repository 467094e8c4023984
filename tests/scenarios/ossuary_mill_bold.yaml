# The paved way through the mill can be dashed unhurt, and the plate's time is enough.
room: ossuaryMill
steps:
  - wait: 2    # until the grace is over
  # The sieves
  - hold: right
  - wait: 1.11
  - press: dash
  - wait: 0.59
  - press: dash
  - wait: 0.59
  - press: dash
  - wait: 0.59
  - press: dash
  - wait: 0.59
  - press: dash
  - wait: 0.81
  - release: right
  # The flue
  - {hold: up, for: 0.55}
  - wait: 1.0
  - hold: up
  - wait: 0.78
  - press: dash
  - wait: 0.95
  - release: up
  # The race
  - {hold: up, for: 0.417}
  - hold: left
  - wait: 1.11
  - press: dash
  - wait: 1.03
  - press: dash
  - wait: 1.83
  - release: left
  - state: {position: {entity: $player, x: {below: 10}}}
  - state: {updateHealth: {entity: $player, health: 100}}
