game: game.yaml
room: selection
steps:
  - state: {updateMaxHealth: {entity: $player, maxHealth: 150}}
  - publish:
      - setHealth: {target: $player, health: 20}
      - giveItem: {itemId: healthPotion}
  - wait: 0.5
  - press: usePotion
  - state: {updateHealth: {entity: $player, health: 70}}
    within: 1
  - publish: {enterRoom: {roomId: kennelsLair}}
  - expect: {spawnItem: {itemId: healthPotion, x: 12, y: 2}}
