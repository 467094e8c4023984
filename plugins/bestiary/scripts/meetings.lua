-- Which creatures the player has met.

local entries = require("scripts.entries")

local progress = kata.saved({met = {}})
local news = kata.transient("news", {}) -- names, held back until the fight is over
kata.publishes("showStatus")
kata.reads("sideGame")

local meetings = {}

---One that was killed before this plugin was on has been met too.
---@param entry Entry
---@return boolean
function meetings.has(entry)
  return progress.met[entry.id] or entries.slain(entry) ~= "0"
end

kata.on("entityKind", function(creature)
  local entry = entries.of(creature)
  if not entry or entry.image == "" or meetings.has(entry) then return end
  progress.met[entry.id] = true
  news[#news + 1] = entry.name
end)

local function forgetNews()
  for i = #news, 1, -1 do news[i] = nil end
end

kata.on("roomCleared", function()
  for _, game in ipairs(kata.all("sideGame")) do
    if game.playing then forgetNews() end -- each run would announce them all again
  end
  for i, name in ipairs(news) do news[i] = kata.translate(name) end
  if #news > 0 and kata.settings.noted ~= "" then
    kata.publish("showStatus", {text = kata.fill(kata.settings.noted, {name = table.concat(news, ", ")})})
  end
  forgetNews()
end)
kata.on("gameStarted", forgetNews)

return meetings
