-- Reads the folder bestiary/, notes what the player meets, and tells the game-over screen who killed them.

require("scripts.meetings")
require("scripts.last_words")
require("scripts.book")

for _, key in ipairs({"title", "count", "unmet", "slain", "noted", "killedBy", "hint"}) do
  kata.forPlayers(kata.settings[key])
end
