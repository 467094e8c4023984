# Adds a way to the arena to the game's hub, and leaves the rest of that room as it is. Every new
# plugin starts with this spot, so choose another before you share yours.
exits:
  - {id: myPluginArena, x: 19, y: 21, to: myPluginArena, look: stairs}
