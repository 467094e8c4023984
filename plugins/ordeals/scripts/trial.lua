-- The hourglass times a fight. Its reward's prize publishes `payTrial`, so the doors wait for that.

local chamber = require("scripts.chamber")
local progress = require("scripts.progress")

local settings, words = kata.settings.trial, kata.forPlayers(kata.settings.trialText)
local sandLevels = 8 -- the art's `sand0`, which is full, to `sand7`

local scene = kata.transient("trial", {hourglass = 0})
local events, senses = kata.scriptedEvents(), kata.senses()
kata.event("payTrial", 1, {})
kata.publishes("sprite", "light", "emitParticles", "showStatus", "checkpoint")

local trial = {}

---@return integer
local function ticksAllowed()
  return kata.toTicks(settings.seconds[math.min(chamber.tier(), #settings.seconds)])
end

---Nil unless the sand is running.
---@return integer? seconds
---@return number? share
function trial.left()
  if not kata.exists(scene.hourglass) or progress.trial.outcome ~= "" then return nil end
  local ticks = math.max(ticksAllowed() - progress.trial.ticks, 0)
  return math.ceil(ticks / kata.toTicks(1)), ticks / ticksAllowed()
end

local function show()
  local _, share = trial.left()
  local level = share and math.min(math.floor((1 - share) * sandLevels), sandLevels - 1)
  local animation = level and "sand" .. level or "runOut"
  kata.retain("sprite", {
    entity = scene.hourglass,
    image = kata.settings.image,
    animation = animation,
    fps = 8,
    shadow = 0.5,
  })
  local color = kata.faded(kata.settings.colors.accent, share and 0.7 or 0.2)
  kata.retain("light", {entity = scene.hourglass, radius = 3, color = color})
end

---@param outcome "won"|"lost"
local function decide(outcome)
  progress.trial.outcome = outcome
  kata.publish("showStatus", {text = outcome == "won" and words.won or words.late})
  kata.publish("checkpoint")
end

kata.onCheck(function()
  if #settings.seconds == 0 or math.min(table.unpack(settings.seconds)) < 1 then
    kata.problems.error(kata.at(settings, "seconds"), "a trial needs time", "give each tier 1 or more")
  end
  events:check(kata.at(settings, "won"))
  events:check(kata.at(settings, "lost"))
end)

kata.on("spawnEntity", function(spawn)
  if spawn.kind ~= "trialHourglass" or not chamber.place(spawn) then return end
  scene.hourglass = spawn.entity
  local it = progress.trial
  if it.room ~= chamber.id() then it.room, it.ticks, it.outcome, it.paid = chamber.id(), 0, "", false end
  show()
  local seconds = trial.left()
  if seconds then kata.publish("showStatus", {text = kata.fill(words.begun, {seconds = seconds})}) end
end)

kata.on("settle", function(now)
  local before = trial.left()
  if not before or now.paused or not senses:alive(senses:player()) then return end
  progress.trial.ticks = progress.trial.ticks + 1
  local seconds = trial.left()
  if seconds == before then return end
  if seconds == 0 then
    decide("lost")
    chamber.play(kata.settings.sounds.late)
  else
    if seconds <= settings.hurry then chamber.play(kata.settings.sounds.tick) end
    if seconds % math.max(settings.saveEvery, 1) == 0 then kata.publish("checkpoint") end
  end
  show()
end)

-- The prize takes the hourglass's place.
kata.on("roomCleared", function(room)
  if not kata.exists(scene.hourglass) then return end
  if trial.left() and room.earned then decide("won") end
  local at = senses:position(scene.hourglass)
  kata.publish("emitParticles", {x = at.x, y = at.y + 0.8, color = kata.settings.colors.accent, count = 30})
  kata.remove(scene.hourglass)
end)

kata.on("payTrial", function()
  local it = progress.trial
  if it.room ~= chamber.id() or it.outcome == "" or it.paid then return end
  it.paid = true
  events:publish(kata.at(settings, it.outcome))
end)

return trial
