-- The plugin's first file. It runs once, and says what the plugin is made of.

local slam = require("slam")

-- The game gives each automaton a body, health and a sprite, by the settings of this name in
-- plugin.yaml. Each tick it runs whichever of its tasks has the highest priority.
kata.species("myPlugin", {
  -- Each one has its own, and keeps it through a hot reload.
  memory = {struck = false, recovery = kata.timer()},
  tasks = {
    slam,
    {use = "chase", priority = 0}, -- one of the game's own behaviours
  },
})
