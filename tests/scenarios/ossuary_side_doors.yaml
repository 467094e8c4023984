# The Yard and the Vigil lead home and back again.
plugins: [facts, player]
room: ossuaryVigil
steps:
  - {hold: right, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: ossuary4}}
  - wait: 4
  - {hold: up, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: ossuaryVigil}}
  - publish: {enterRoom: {roomId: ossuaryYard}}
  - wait: 4
  - {hold: left, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: ossuary2}}
  - wait: 4
  - {hold: right, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: ossuaryYard}}
