-- It chants over the first free spot beside it, and a creature rises there.

kata.publishes("sprite")
local senses = kata.senses()

local spots = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

---@param it kata.Turn
---@param spot kata.Vec2
---@return boolean
local function isFree(it, spot)
  local spacing = it.settings.summonSpacing - 0.0001 -- neighbouring spots are exactly one apart
  for _, taken in ipairs(senses:reserved()) do
    if kata.distance(taken, spot) < spacing then return false end
  end
  for _, other in ipairs(senses:fighters():within(spot, spacing)) do
    if other.entity ~= it.entity and other.faction ~= it.settings.hunts then return false end
  end
  return senses:isReachable(spot)
end

---@param it kata.Turn
---@return kata.Vec2?
local function freeOffset(it)
  if #it.memory.summoned >= it.settings.maxSummons then return nil end
  for _, spot in ipairs(spots) do
    local offset = kata.vec2(spot[1], spot[2])
    if isFree(it, it.position + offset) then return offset end
  end
end

---@type kata.Task
return {
  name = "summon",

  priority = function(it)
    local ready = it.memory.cooldown:done(it.now) and it:distanceToTarget() <= it.settings.attackRange
    if ready or it:doing("summon") then return 2 end
  end,

  start = function(it)
    local living = {}
    for _, entity in ipairs(it.memory.summoned) do
      if senses:alive(entity) then living[#living + 1] = entity end
    end
    it.memory.summoned = living
    it.memory.cooldown:start(it.now, it.settings.summonCooldown)
    if freeOffset(it) then it:windUp(it.settings.summonWindup, "summon") end
  end,

  run = function(it)
    local offset = freeOffset(it)
    if not offset then return kata.done end
    if not it:windingUp() then
      table.insert(it.memory.summoned, it:summon(it.settings.summons, it.position + offset))
      return kata.done
    end
    kata.retain("sprite", {
      entity = it.entity,
      tag = "summoning",
      image = it.settings.image,
      animation = "circle",
      x = offset.x,
      y = offset.y,
      luminous = true,
      layer = "FLOOR",
    })
  end,

  stop = function(it) kata.withdraw("sprite", it.entity, "summoning") end,
}
