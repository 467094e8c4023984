# Without the plugin the game loads, and the lair is clear.
game: games/without.yaml
room: kennelsLair
steps:
  - expect: {roomCleared: {roomId: kennelsLair}}
  - noState: {bossBar: {}}
