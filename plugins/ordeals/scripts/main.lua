-- Two fixtures for the Descent's chambers: the trial's hourglass and the bargain's altar.

require("scripts.trial")
require("scripts.countdown")
require("scripts.altar")
require("scripts.altar_screen")

local canvas = require("scripts.canvas")
kata.on("settle", function() canvas:finish() end) -- last, when both have drawn
