game: game.yaml
room: kennelsLair
steps:
  - expect: {roomCleared: {roomId: kennelsLair}}
  - publish: {enterRoom: {roomId: abyssThrone}}
  - expect: {spawnItem: {itemId: sistersName}}
  - never: {damageTaken: {}}
    for: 2
  - publish: {giveItem: {itemId: sistersName}}
  - expect: {startCutscene: {cutsceneId: ending}}
  - expect: endGame
    within: 120
