-- The trial's time, at the top of the screen.

local canvas = require("scripts.canvas")
local trial = require("scripts.trial")

local settings, colors = kata.settings, kata.settings.colors
local order = 50 -- with the HUD, under every screen
local plaque = kata.rect(244, 6, 76, 38) -- between the health bar and the widest message
kata.reads("hudHidden")

kata.on("settle", function()
  local seconds, share = trial.left()
  if not seconds or #kata.all("hudHidden") > 0 then return end
  local color = seconds <= settings.trial.hurry and colors.alarm or colors.accent
  local time = {minutes = seconds // 60, seconds = ("%02d"):format(seconds % 60)}
  canvas:art("pane", plaque, order)
  canvas:writeLine(
    {text = kata.fill(settings.trialText.clock, time), color = color, size = "LARGE"},
    kata.rect(plaque.x, plaque.y + 2, plaque.width, 28), order + 1)
  local bar = kata.rect(plaque.x + 6, plaque:bottom() - 7, plaque.width - 12, 3)
  canvas:box(bar, kata.faded(colors.faint, 0.3), order + 1)
  bar.width = math.ceil(bar.width * share)
  canvas:box(bar, color, order + 2)
end)
