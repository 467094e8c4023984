# The Sorting Pens on foot. Pulling each lever once leaves the chest shut in; undoing two reaches it.
room: kennelsPens
steps:
  - expect: {showStatus: {text: {contains: opens one gate of its sign}}}
  - {hold: down, for: 0.45}
  - {hold: left, for: 0.95}
  - {hold: up, for: 0.35}
  - press: interact
  - expect: {leverMoved: {name: kennelsPaw, on: true}}
  - {hold: down, for: 0.45}
  - {hold: right, for: 1.75}
  - {hold: up, for: 0.45}
  - press: interact
  - expect: {leverMoved: {name: kennelsMoon, on: true}}
  - {hold: down, for: 0.45}
  - {hold: right, for: 0.65}
  - {hold: down, for: 1.35}
  - {hold: right, for: 1.2}
  - {hold: up, for: 0.45}
  - {hold: right, for: 1}
  - {hold: down, for: 0.25}
  - press: interact
  - expect: {leverMoved: {name: kennelsBone, on: true}}
  - expect: {showStatus: {text: {contains: put back}}}

  # The near gate of the last pen is shut, and so is the way to the far one.
  - {hold: up, for: 0.35}
  - {hold: left, for: 0.45}
  - {hold: up, for: 1}
  - state: {position: {entity: $player, y: {below: 7}}}
  - {hold: down, for: 0.4}
  - {hold: left, for: 0.55}
  - {hold: down, for: 0.4}
  - {hold: left, for: 1.2}
  - {hold: up, for: 1.5}
  - state: {position: {entity: $player, y: {below: 7}}}

  - {hold: down, for: 0.6}
  - {hold: left, for: 1.55}
  - {hold: up, for: 1.2}
  - {hold: left, for: 0.85}
  - {hold: up, for: 0.4}
  - press: interact
  - expect: {leverMoved: {name: kennelsPaw, on: false}}
  - {hold: down, for: 0.4}
  - {hold: right, for: 0.85}
  - {hold: down, for: 1.2}
  - {hold: right, for: 1.55}
  - {hold: down, for: 0.2}
  - {hold: right, for: 1.2}
  - {hold: up, for: 0.4}
  - {hold: right, for: 1}
  - {hold: down, for: 0.2}
  - press: interact
  - expect: {leverMoved: {name: kennelsBone, on: false}}
  - {hold: up, for: 0.2}
  - {hold: left, for: 1}
  - {hold: down, for: 0.4}
  - {hold: left, for: 1.2}
  - {hold: up, for: 1.3}
  - {hold: right, for: 1.65}
  - {hold: up, for: 0.6}
  - expect: {showStatus: {text: {contains: every pen stands open}}}
  - press: interact
  - expect: chestOpened
  - state: {itemHeld: {tag: pupBlanket}}
    within: 3

  # The plate has opened the straight way back.
  - {hold: down, for: 0.6}
  - {hold: left, for: 3.1}
  - {hold: up, for: 0.8}
  - press: interact
  - expect: {roomEntered: {roomId: kennels4}}
    within: 2
