# The quick ways of the trap run: over a gap in the causeway, and across the hairpin. Its gate does
# not wait for a dawdler.
room: abyssWindpipe
steps:
  - publish: {moveEntity: {entity: $player, x: 9, y: 19}}
  - wait: 2.6
  - hold: right
  - press: dash
  - wait: 0.15
  - release: right
  - wait: 0.1
  - state: {position: {entity: $player, x: {above: 10.6}}}

  - publish: {moveEntity: {entity: $player, x: 37, y: 15}}
  - {hold: down, for: 0.65}
  - expect: {leverMoved: {name: abyssBreath, on: false}}
    within: 12
  - publish: {moveEntity: {entity: $player, x: 34, y: 9}}
  - {hold: right, for: 0.6}
  - state: {position: {entity: $player, x: {below: 35}}}

  - publish: {moveEntity: {entity: $player, x: 37, y: 15}}
  - wait: 2
  - {hold: down, for: 0.65}
  - {hold: left, for: 1.15}
  - hold: down
  - press: dash
  - wait: 0.2
  - release: down
  - {hold: right, for: 1.2}
  - state:
      - position: {entity: $player, x: {above: 36}, y: {below: 11}}
      - updateHealth: {entity: $player, health: 100}
