# Each side room's door leads there, and its way back leads to that door.
plugins: [player]
room: abyss2
steps:
  - publish: {enterRoom: {roomId: abyss2, entry: west}}
  - wait: 0.6
  - {hold: left, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyssWindpipe}}
  - wait: 0.6
  - {hold: right, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyss2}}
  - wait: 0.6
  - {hold: left, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyssWindpipe}}

  - publish: {enterRoom: {roomId: abyss3, entry: south}}
  - wait: 0.6
  - {hold: down, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyssTooth}}
  - wait: 0.6
  - {hold: up, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyss3}}
  - wait: 0.6
  - {hold: down, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyssTooth}}

  - publish: {enterRoom: {roomId: abyss4, entry: west}}
  - wait: 0.6
  - {hold: left, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyssHearts}}
  - wait: 0.6
  - {hold: right, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyss4}}
  - wait: 0.6
  - {hold: left, for: 0.3}
  - press: interact
  - expect: {roomEntered: {roomId: abyssHearts}}
