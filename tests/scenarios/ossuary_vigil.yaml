# Pulling every lever fails, the right three open the gate, and nobody can be shut in.
room: ossuaryVigil
steps:
  - expect: {showStatus: {text: {contains: Five must burn}}}
  - publish: {moveEntity: {entity: $player, x: 8, y: 2}}
  - wait: 0.5
  - press: interact
  - publish: {moveEntity: {entity: $player, x: 11, y: 2}}
  - wait: 0.5
  - press: interact
  - publish: {moveEntity: {entity: $player, x: 14, y: 2}}
  - wait: 0.5
  - press: interact
  - publish: {moveEntity: {entity: $player, x: 17, y: 2}}
  - wait: 0.5
  - press: interact
  - publish: {moveEntity: {entity: $player, x: 20, y: 2}}
  - wait: 0.5
  - press: interact
  - never: {showStatus: {text: The vigil is kept.}}
    for: 0.1
  - publish: {moveEntity: {entity: $player, x: 14, y: 8}}
  - wait: 0.5
  - {hold: up, for: 0.7}
  - state: {position: {entity: $player, y: {below: 9}}}
  - publish: {moveEntity: {entity: $player, x: 11, y: 2}}
  - wait: 0.5
  - press: interact
  - publish: {moveEntity: {entity: $player, x: 20, y: 2}}
  - wait: 0.5
  - press: interact
  - expect: {showStatus: {text: The vigil is kept.}}
  - reload: true
  - publish: {moveEntity: {entity: $player, x: 14, y: 8}}
  - wait: 0.5
  - {hold: up, for: 0.8}
  - press: interact
  - expect: chestOpened
  # As if by an arrow through the bars
  - publish: {hitArea: {source: $player, faction: human, x: 14, y: 3, radius: 0.5, amount: 1}}
  - expect: {leverMoved: {name: vigilGold, on: false}}
  - wait: 3
  - {hold: down, for: 1}
  - state: {position: {entity: $player, y: {below: 8.5}}}
  - wait: 3
  - publish: {moveEntity: {entity: $player, x: 14, y: 8}}
  - wait: 0.5
  - {hold: up, for: 0.7}
  - state: {position: {entity: $player, y: {below: 9}}}
