npcSpawns:
  - {npcId: ferryman, x: 18, y: 20, orNear: true}
