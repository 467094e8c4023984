-- What a run's save holds. Only the latest trial and bargain matter, since no door leads back.

---@class TrialProgress
---@field room string
---@field ticks integer  Spent so far.
---@field outcome ""|"won"|"lost"
---@field paid boolean

---@class Progress
---@field trial TrialProgress
---@field struckIn string  The room of the last bargain.
---@field forfeited number  Of the maximum health, before any factor.
local progress = kata.saved({
  trial = {room = "", ticks = 0, outcome = "", paid = false},
  struckIn = "",
  forfeited = 0.0,
})

return progress
