-- The Skeleton Warrior, with every decision in Lua: it uses none of the game's behaviours.

kata.publishes("hitArea")

---@type kata.Task
local strike = {
  name = "strike",

  priority = function(it)
    if it:doing("strike") then return 1 end
    local ready = it:distanceToTarget() <= it.settings.attackRange and it.memory.cooldown:done(it.now)
    return ready and it:seesTarget() and 1 or kata.notNow
  end,

  start = function(it)
    local settings, memory = it.settings, it.memory
    memory.angle = kata.angleOf(it:directionToTarget())
    memory.struck = false
    it:windUp(settings.windup)
    it:warn({radius = settings.reach, angle = memory.angle, arc = settings.arc})
  end,

  run = function(it)
    if it:windingUp() then return end
    local settings, memory = it.settings, it.memory
    if not memory.struck then
      memory.struck = true
      kata.publish("hitArea", {
        source = it.entity,
        faction = settings.faction,
        x = it.position.x,
        y = it.position.y,
        radius = settings.reach,
        angle = memory.angle,
        arc = settings.arc,
        amount = settings.damage,
        knockback = settings.knockback,
        byCentre = true,
        via = "attack",
      })
      it:play("attack", settings.followThrough)
      memory.recovery:start(it.now, settings.followThrough)
      memory.cooldown:start(it.now, settings.cooldown)
    end
    if memory.recovery:done(it.now) then return kata.done end
  end,
}

---@type kata.Task
local chase = {
  name = "chase",
  priority = 0,

  run = function(it)
    if it:distanceToTarget() <= it.settings.closeTo and it:seesTarget() then
      it:face(it:directionToTarget())
    else
      it:walkTo(it.target.position)
    end
  end,
}

kata.species("luaSkeleton", {
  memory = {angle = 0.0, struck = false, recovery = kata.timer(), cooldown = kata.timer()},
  tasks = {strike, chase},
})
