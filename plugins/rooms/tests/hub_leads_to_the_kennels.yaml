# Straight north of the start is the way in. The Rats give a fair moment, and then come.
plugins: [rooms, player, enemies]
room: selection
steps:
  - hold: up
    for: 2
  - press: interact
  - expect: {roomEntered: {roomId: kennels1, entry: south}}
  - never: {damageTaken: {entity: $player}}
    for: 1.2
  - expect: {damageTaken: {entity: $player}}
    within: 8
