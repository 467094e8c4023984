-- The altar as it stands in the room, and the one bargain that it strikes.

local chamber = require("scripts.chamber")
local deals = require("scripts.deals")
local price = require("scripts.price")
local progress = require("scripts.progress")

local settings = kata.settings
local priority, range = 200, 1.8 -- as an item's

local scene = kata.transient("altar", {altar = 0})
local senses = kata.senses()
kata.event("bargainStruck", 1, {{"dealId", "name"}})
kata.publishes("bargainStruck", "sprite", "light", "body", "offer", "emitParticles", "checkpoint")

local altar = {kind = "bargainAltar"}

---@return boolean
function altar.isWaiting()
  return kata.exists(scene.altar) and progress.struckIn ~= chamber.id()
end

local function show()
  local entity, waiting = scene.altar, altar.isWaiting()
  local animation = waiting and "altar" or "altarSated"
  kata.retain("sprite", {entity = entity, image = settings.image, animation = animation, fps = 8, shadow = 0.7})
  local color = kata.faded(settings.colors.alarm, waiting and 0.8 or 0.25)
  kata.retain("light", {entity = entity, radius = 3.5, color = color, flicker = 0.3})
  if not waiting then return kata.withdraw("offer", entity, altar.kind) end
  local prompt = settings.bargainText.prompt
  kata.retain("offer", {entity = entity, tag = altar.kind, priority = priority, range = range, prompt = prompt})
end

---@param deal Deal
---@return boolean struck
function altar.strike(deal)
  if not altar.isWaiting() or not price.canPay(deal) then return false end
  progress.struckIn = chamber.id()
  price.pay(deal)
  deals.grant(deal)
  show()
  local at = senses:position(scene.altar)
  kata.publish("emitParticles", {x = at.x, y = at.y + 1, color = settings.colors.alarm, count = 30})
  chamber.play(settings.sounds.struck)
  kata.publish("bargainStruck", {dealId = deal.id})
  kata.publish("checkpoint")
  return true
end

kata.on("spawnEntity", function(spawn)
  if spawn.kind ~= altar.kind or not chamber.place(spawn) then return end
  scene.altar = spawn.entity
  kata.retain("body", {entity = spawn.entity, x = spawn.x, y = spawn.y, radius = 0.6, fixed = true})
  show()
end)

return altar
