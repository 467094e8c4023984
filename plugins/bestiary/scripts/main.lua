-- Reads the folder bestiary/, notes what the player meets, and tells the game-over screen who killed them.

require("scripts.meetings")
require("scripts.last_words")
require("scripts.book")
