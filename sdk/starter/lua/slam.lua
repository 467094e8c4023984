-- It marks the floor around it, strikes whoever is still there, and then stands open to attack.

-- The hammer has struck the floor, whether or not it hit anyone. Any plugin may hear this.
kata.event("myPluginSlammed", 1, {{"entity", "entity"}})
kata.publishes("hitArea", "emitParticles", "myPluginSlammed")

---@param it kata.Turn
local function strike(it)
  local slam, at = it.settings.slam, it.position
  kata.publish("hitArea", {
    source = it.entity,
    faction = it.settings.faction,
    x = at.x,
    y = at.y,
    radius = slam.reach,
    amount = slam.damage,
    knockback = slam.knockback,
    byCentre = true, -- so that whoever seems to stand outside the mark is safe
  })
  kata.publish("emitParticles", {x = at.x, y = at.y, color = slam.sparks})
  kata.publish("myPluginSlammed", {entity = it.entity})
  it:play("attack", slam.recovery)
  it.memory.struck = true
  it.memory.recovery:start(it.now, slam.recovery)
end

---@type kata.Task
return {
  name = "slam",

  priority = function(it)
    local near = it:distanceToTarget() <= it.settings.slam.range and it:seesTarget()
    return (near or it:doing("slam")) and 1 or kata.notNow
  end,

  start = function(it)
    it.memory.struck = false
    it:windUp(it.settings.slam.windup)
    it:warn({radius = it.settings.slam.reach})
  end,

  run = function(it)
    if it:windingUp() then return end
    if not it.memory.struck then strike(it) end
    if it.memory.recovery:done(it.now) then return kata.done end
  end,
}
