# Adds a way to the arena to the game's hub, and leaves the rest of that room as it is. If another
# mod has taken this spot, `orNear` finds the nearest that is free.
exits:
  - {id: myPluginArena, x: 19, y: 21, orNear: true, to: myPluginArena, look: stairs}
