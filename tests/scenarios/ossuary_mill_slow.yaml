# The long way through the mill needs no dash and costs no health. The way home opens from inside.
room: ossuaryMill
steps:
  - wait: 2    # until the grace is over
  # The sieves
  - {hold: right, for: 0.883}
  - {hold: up, for: 0.55}
  - {hold: right, for: 1.07}
  - {hold: down, for: 0.783}
  - wait: 1.0
  - {hold: down, for: 0.333}
  - {hold: right, for: 0.883}
  - {hold: up, for: 0.783}
  - wait: 1.2
  - {hold: up, for: 0.333}
  - {hold: right, for: 0.883}
  - {hold: down, for: 0.783}
  - wait: 1.4
  - {hold: down, for: 0.333}
  - {hold: right, for: 0.883}
  - {hold: up, for: 0.783}
  - wait: 1.2
  - {hold: up, for: 0.333}
  - {hold: right, for: 0.517}
  - {hold: down, for: 0.55}
  # The kilns
  - {hold: right, for: 1.98}
  - {hold: up, for: 0.45}
  - wait: 1.8
  - {hold: up, for: 0.667}
  - wait: 0.6
  - {hold: up, for: 0.667}
  - wait: 0.6
  - {hold: up, for: 1.12}
  - {hold: left, for: 1.78}
  - {hold: up, for: 0.717}
  # The gallery
  - {hold: left, for: 0.667}
  - {hold: left, for: 0.417}
  - wait: 0.6
  - {hold: left, for: 0.45}
  - {hold: left, for: 0.45}
  - {hold: left, for: 0.45}
  - {hold: left, for: 0.45}
  - press: interact
  - expect: {leverMoved: {name: ossuaryMillRace, on: true}}
  - {hold: left, for: 0.55}
  - {hold: down, for: 0.6}
  - {hold: left, for: 0.667}
  - state: {position: {entity: $player, x: {below: 10}}}
  - readOn: true
  - wait: 0.2
  - {hold: left, for: 0.3}
  - state: {fact: {tag: seen.millstone}}
  - {hold: up, for: 0.3}
  - {hold: left, for: 0.7}
  - {hold: up, for: 0.1}
  - press: interact
  - expect: chestOpened
  - expect: {itemPickedUp: {itemId: gold}}
    within: 3
  - {hold: right, for: 0.5}
  - {hold: down, for: 1.3}
  - {hold: left, for: 0.5}
  - {hold: down, for: 2}
  - state: {position: {entity: $player, y: {below: 8}}}
  - state: {updateHealth: {entity: $player, health: 100}}
