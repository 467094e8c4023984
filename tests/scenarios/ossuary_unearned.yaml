# With no enemies and no levers, neither the rescue nor the vigil counts as done.
plugins: [facts, narrative, npcs, player]
room: ossuaryYard
steps:
  - wait: 4
  - publish: {moveEntity: {entity: $player, x: 16, y: 8}}
  - wait: 0.3
  - press: interact
  - expect: {showStatus: {text: {contains: Them first}}}
  - publish: {enterRoom: {roomId: ossuaryVigil}}
  - never: {showStatus: {text: The vigil is kept.}}
