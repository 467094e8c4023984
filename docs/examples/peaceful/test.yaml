game: game.yaml
room: kennels4
steps:
  - never: {damageTaken: {}}
    for: 8
  - publish: {enterRoom: {roomId: kennelsLair}}
  - expect: {roomCleared: {roomId: kennelsLair}}
  - publish: {enterRoom: {roomId: abyssThrone}}
  - expect: {spawnItem: {itemId: sistersName}}
  - never: {damageTaken: {}}
    for: 2
  - publish: {giveItem: {itemId: sistersName}}
  - expect: {startCutscene: {cutsceneId: ending}}
  - expect: endGame
    within: 120
