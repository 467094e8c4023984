# With no creatures to fight, there is no rescue to save.
plugins: [player, npcs, narrative, facts, allies]
room: kennelsPound
steps:
  - wait: 4
  - publish: {moveEntity: {entity: $player, x: 13, y: 12.5}}
  - wait: 0.3
  - press: interact
  - never: startDialogue
