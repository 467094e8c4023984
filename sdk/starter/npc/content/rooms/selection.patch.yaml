# Adds the owl to the game's hub, and leaves the rest of that room as it is. If another mod has
# taken this spot, `orNear` finds the nearest that is free.
npcSpawns:
  - {id: myPluginOwl, npcId: myPluginOwl, x: 14, y: 20, orNear: true, when: not myPlugin.solved}
