-- Takes a deal's price from the hero, and keeps the lost maximum off them after a load.

local progress = require("scripts.progress")

local senses = kata.senses()
kata.reads("updateHealth", "updateMaxHealth")
kata.publishes("modifier", "setHealth")

local price = {}

---@return number health
---@return number maximum
function price.means()
  local hero = senses:player()
  local now, most = hero and kata.get("updateHealth", hero), hero and kata.get("updateMaxHealth", hero)
  return now and now.health or 0, most and most.maxHealth or 0
end

---@param deal Deal
---@return boolean
function price.canPay(deal)
  local health, maximum = price.means()
  return health > deal.health
    and (deal.maxHealth == 0 or maximum - deal.maxHealth >= kata.settings.bargain.leastMaximum)
end

local function forfeit()
  local hero = senses:player()
  if not hero or progress.forfeited == 0 then return end
  kata.retain("modifier", {entity = hero, tag = "bargains", stat = "max_health", add = -progress.forfeited})
end

---Health is set, and no blow dealt, so that no shield spares it and no curse makes it deadly.
---@param deal Deal
function price.pay(deal)
  local hero = senses:player()
  if deal.health > 0 then
    kata.publish("setHealth", {target = hero, health = math.max(price.means() - deal.health, 1)})
  end
  -- Factors come after adds, and the price is the one that was shown.
  progress.forfeited = progress.forfeited + deal.maxHealth / senses:factor(hero, "max_health")
  forfeit()
end

kata.on("player", forfeit)
kata.on("gameReady", forfeit)
kata.onResume(forfeit)

return price
