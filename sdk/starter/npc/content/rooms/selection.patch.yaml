# Adds the owl to the game's hub, and leaves the rest of that room as it is. Every new plugin starts
# with this spot, so choose another before you share yours.
npcSpawns:
  - {id: myPluginOwl, npcId: myPluginOwl, x: 14, y: 20, when: not myPlugin.solved}
