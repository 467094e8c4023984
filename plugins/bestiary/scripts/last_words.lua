-- The game-over screen names the killer, and the way to beat it.

local entries = require("scripts.entries")

local senses = kata.senses()
-- The entry of each creature in this room. A shot or a burn can kill after its owner has gone.
local room = kata.transient("room", {seen = {}})
kata.publishes("gameOverText")

kata.on("entityKind", function(creature)
  local entry = entries.of(creature)
  room.seen[creature.entity] = entry and entry.id
end)

kata.on("roomEntered", function()
  for entity in pairs(room.seen) do
    if not kata.exists(entity) then room.seen[entity] = nil end
  end
  kata.withdraw("gameOverText")
end)

kata.on("damageTaken", function(blow)
  if not blow.killed or blow.entity ~= senses:player() then return end
  local entry = entries.named(room.seen[blow.source] or blow.via)
  if not entry then return end
  local cause = entry.cause ~= "" and entry.cause or kata.fill(kata.settings.killedBy, {name = entry.name})
  kata.retain("gameOverText", {cause = cause, advice = entry.advice})
end)
