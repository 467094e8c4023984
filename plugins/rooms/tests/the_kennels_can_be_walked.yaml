# With no enemies to hold them, the doors lead through every room and back to the hub.
plugins: [rooms, player]
room: kennels1
steps:
  - hold: up
    for: 3
  - press: interact
  - expect: {roomEntered: {roomId: kennels2, entry: south}}
  - hold: down
    for: 1
  - press: interact
  - expect: {roomEntered: {roomId: kennels1, entry: north}}
  - hold: up
    for: 1
  - press: interact
  - expect: {roomEntered: {roomId: kennels2, entry: south}}
  - hold: right
    for: 0.45
  - hold: up
    for: 3.3
  - hold: left
    for: 0.45
  - press: interact
  - expect: {roomEntered: {roomId: kennels3, entry: south}}
  - hold: up
    for: 3.5
  - press: interact
  - expect: {roomEntered: {roomId: kennels4, entry: south}}
  - hold: up
    for: 3.5
  - press: interact
  - expect: {roomEntered: {roomId: selection, entry: kennels}}
