-- The Necromancer and what it summons, in Lua. It takes the place of `enemies`, with that plugin's
-- settings and art, and is held to that plugin's own tests.

---@param settings table<string, any>
---@return table
local function chase(settings)
  return {closeTo = settings.closeTo}
end

kata.species("necromancer", {
  memory = {cooldown = kata.timer(), summoned = {}},
  onSpawn = function(it) it.memory.cooldown:start(it.now, it.settings.summonCooldown) end,
  onCheck = function(settings, where)
    kata.problems.mention("kinds", settings.summons, where)
    kata.checkImage(where, settings.image, "circle")
  end,
  tasks = {
    require("summon"),
    {
      use = "shoot",
      priority = 1,
      settings = function(it)
        local shot = {range = it.attackRange, flight = it.shot.range, damage = it.damage, effect = it.effect}
        for key, value in pairs(it.shot) do shot[key] = shot[key] or value end
        return shot
      end,
    },
    {use = "chase", settings = chase},
  },
})

kata.species("skeletonWarrior", {
  tasks = {
    {
      use = "strike",
      priority = 1,
      settings = function(it)
        local blow = {range = it.attackRange}
        for key in ("reach arc windup followThrough cooldown damage knockback effect"):gmatch("%a+") do
          blow[key] = it[key]
        end
        return blow
      end,
    },
    {use = "chase", settings = chase},
  },
})
