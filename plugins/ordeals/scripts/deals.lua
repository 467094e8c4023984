-- Reads the folder deals/, and draws those that an altar offers.

local chamber = require("scripts.chamber")

---@class Deal
---@field id string
---@field name string
---@field text string
---@field icon {image: string, animation: string}
---@field group string
---@field weight number
---@field when string|string[]|nil
---@field health integer
---@field maxHealth integer
---@field publish table

local gathered = kata.gather("deals", {
  {"id", "name"},
  {"name", "text", required = true, forPlayers = true, fits = 36},
  {"text", "text", required = true, forPlayers = true, fits = 54},
  {"icon", {struct = {{"image", "name"}, {"animation", "name"}}}},
  {"group", "name"},
  {"weight", "float", 1, atLeast = 0},
  {"when", "data"},
  {"health", "int", 0, atLeast = 0},
  {"maxHealth", "int", 0, atLeast = 0},
  {"publish", "data", required = true},
}, {noun = "deal"})
local conditions, events = kata.conditions(), kata.scriptedEvents()

local deals = {}

kata.onCheck(function()
  for _, deal in ipairs(gathered.all) do
    if deal.when then conditions:check(kata.at(deal, "when")) end
    if deal.publish then events:check(kata.at(deal, "publish")) end
    if deal.icon.image ~= "" then
      kata.checkImage(kata.at(deal, "icon"), deal.icon.image, deal.icon.animation)
    end
  end
end)

---@param id string
---@return Deal?
function deals.named(id)
  return gathered:find(id)
end

---The ids of those on offer in this chamber.
---@return string[]
function deals.draw()
  local chance, settings = chamber.chance(), kata.settings.bargain
  local count = settings.leastDeals + chance:below(math.max(settings.mostDeals - settings.leastDeals, 0) + 1)
  -- A race in which the heavier tend to finish first. All run, so that one's `when` moves no other.
  local finishers = {}
  for _, deal in ipairs(gathered.all) do
    local time = -math.log(chance:range(1e-6, 1))
    if deal.weight > 0 and (not deal.when or conditions:hold(deal.when)) then
      finishers[#finishers + 1] = {deal = deal, time = time / deal.weight}
    end
  end
  table.sort(finishers, function(a, b) return a.time < b.time end)

  local drawn, groups = {}, {}
  for _, finisher in ipairs(finishers) do
    local deal = finisher.deal
    if #drawn < count and not groups[deal.group] then
      drawn[#drawn + 1] = deal.id
      groups[deal.group] = deal.group ~= ""
    end
  end
  return drawn
end

---@param deal Deal
function deals.grant(deal)
  events:publish(kata.at(deal, "publish"))
end

return deals
