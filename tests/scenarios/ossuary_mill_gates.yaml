# Nothing reaches the entry, the way home is no way in, and a dawdler loses the race.
room: ossuaryMill
steps:
  - never: damageTaken
    for: 8
  - publish: {moveEntity: {entity: $player, x: 5, y: 8}}
  - {hold: up, for: 1.5}
  - state: {position: {entity: $player, y: {below: 11}}}
  - publish: {moveEntity: {entity: $player, x: 29, y: 19}}
  - expect: {leverMoved: {name: ossuaryMillRace, on: true}}
  - publish: {moveEntity: {entity: $player, x: 13, y: 19}}
  - expect: {leverMoved: {name: ossuaryMillRace, on: false}}
    within: 5
  - {hold: left, for: 1}
  - state: {position: {entity: $player, x: {above: 11}}}
