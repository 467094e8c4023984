-- The chamber in which a fixture stands. Outside a run it counts as the first.

kata.reads("currentChamber", "currentRoom")
kata.publishes("position", "playSound")

local chamber = {}

---@return string
function chamber.id()
  local room = kata.all("currentRoom")[1]
  return room and room.roomId or ""
end

---@return integer
function chamber.tier()
  local current = kata.all("currentChamber")[1]
  return current and current.tier or 1
end

---The same stream each time, so that loading changes nothing.
---@return kata.Random
function chamber.chance()
  local current = kata.all("currentChamber")[1]
  return kata.seeded(current and current.seed * 10000 + current.depth or 1)
end

---Takes on a fixture, unless it has gone already.
---@param spawn kata.heard.spawnEntity
---@return boolean
function chamber.place(spawn)
  if not kata.exists(spawn.entity) then return false end
  kata.adopt(spawn.entity, kata.parentOf(spawn.entity))
  kata.retain("position", {entity = spawn.entity, x = spawn.x, y = spawn.y})
  return true
end

---@param sound string
function chamber.play(sound)
  if sound ~= "" then kata.publish("playSound", {sound = sound}) end
end

return chamber
