-- The screen that the pause menu opens.

local entries = require("scripts.entries")
local meetings = require("scripts.meetings")

local settings, colors = kata.settings, kata.settings.colors
local order = 1100 -- over the pause menu
local left, right = kata.rect(36, 14, 216, 320), kata.rect(250, 14, 354, 320)
local field = kata.rect(right.x + 16, right.y + 42, right.width - 32, 148)

local book = kata.transient("book", {pages = {}, cursor = kata.listCursor(), layers = 0})
local canvas, keys = kata.canvas(settings.image), kata.keyNames()
local controls ---@type kata.ScreenControls
kata.publishes("menuEntry", "screenImage")

local function close()
  book.pages = {}
  controls:release()
end

controls = kata.screenControls("bestiary", function(gesture)
  book.cursor:follow(gesture, #book.pages)
  if gesture.action == "cancel" then close() end
end)

local function offer()
  if settings.title == "" or #entries.pages() == 0 then return kata.withdraw("menuEntry", "bestiary") end
  kata.retain("menuEntry", {tag = "bestiary", menu = "pause", label = settings.title, order = 15})
end

kata.on("gameReady", offer)
kata.onResume(offer)
kata.on("gameStarted", close)
kata.on("showTitle", close)
kata.on("menuEntryChosen", function(chosen)
  if chosen.tag ~= "bestiary" then return end
  book.pages = {}
  for i, entry in ipairs(entries.pages()) do book.pages[i] = entry.id end
  if #book.pages > 0 then controls:claim({"up", "down", "cancel", "pointer"}, order, true) end
end)

---@param pages Entry[]
local function drawList(pages)
  local met, heights = 0, {}
  for row, entry in ipairs(pages) do
    met, heights[row] = met + (meetings.has(entry) and 1 or 0), canvas:lineHeight() + 4
  end
  local heading = kata.rect(left.x + 16, left.y + 10, left.width - 32, 28)
  canvas:writeLine({text = settings.title, color = colors.accent, size = "LARGE"}, heading, order + 2)
  heading.y, heading.height = heading:bottom(), 16
  canvas:writeLine({text = kata.fill(settings.count, {met = met, all = #pages}), color = colors.faint, size = "SMALL"}, heading, order + 2)

  local place = kata.rect(left.x + 12, left.y + 62, left.width - 32, left.height - 76)
  local bar = {track = kata.faded(colors.faint, 0.4), thumb = colors.accent, order = order + 1}
  kata.scrollList(heights, place.height, book.cursor):draw(canvas, controls, place, bar, function(row, line)
    local known = meetings.has(pages[row])
    if row == book.cursor.row then canvas:art("ribbon", line, order + 1) end
    line.x, line.width = line.x + 8, line.width - 12
    local label = {text = known and pages[row].name or settings.unknown, color = known and colors.text or colors.faint, align = "LEFT"}
    canvas:writeLine(label, line, order + 2)
  end)
end

---As large as whole pixels allow.
---@param entry Entry
---@param known boolean
local function drawCreature(entry, known)
  for layer, animation in ipairs(entry.animation) do
    local size = kata.frameSize(entry.image, animation)
    local fits = math.min(field.width / math.max(size.width, 1), field.height / math.max(size.height, 1))
    local scale = fits < 1 and fits or math.min(math.floor(fits), 3)
    local width, height = math.floor(size.width * scale), math.floor(size.height * scale)
    kata.retain("screenImage", {
      tag = "creature" .. layer,
      image = entry.image,
      animation = animation,
      x = field:middle() - width // 2,
      y = field.y + (field.height - height) // 2,
      width = width,
      height = height,
      fps = known and 8 or 0,
      tint = not known and colors.unmet or nil,
      order = order + 2 + layer,
    })
  end
end

---@param entry Entry
local function drawPage(entry)
  local known = meetings.has(entry)
  local heading = kata.rect(field.x, right.y + 12, field.width, 26)
  canvas:writeLine({text = known and entry.name or settings.unknown, color = colors.accent, align = "LEFT"}, heading, order + 2)
  if entries.slain(entry) ~= "0" then
    local slain = kata.fill(settings.slain, {count = entries.slain(entry)})
    canvas:writeLine({text = slain, color = colors.faint, size = "SMALL", align = "RIGHT"}, heading, order + 2)
  end
  canvas:art("field", field, order + 1)
  drawCreature(entry, known)
  local passages = {{text = known and entry.lore or settings.unmet, color = colors.faint, size = "SMALL", align = "LEFT"}}
  if known then
    passages[2] = {text = " ", size = "SMALL"}
    passages[3] = {text = keys:expand(entry.advice), color = colors.text, align = "LEFT"}
  end
  canvas:write(passages, kata.rect(field.x, field:bottom() + 8, field.width, right:bottom() - field:bottom() - 18), order + 2)
end

kata.on("settle", function()
  if #book.pages == 0 and book.layers == 0 then return end
  local pages = {}
  for _, id in ipairs(book.pages) do pages[#pages + 1] = entries.named(id) end
  local entry = pages[math.min(book.cursor.row, #pages)]
  if entry then
    canvas:box(kata.rect(0, 0, kata.canvasWidth, kata.canvasHeight), colors.shade, order - 1)
    canvas:art("page", left, order)
    canvas:art("page", right, order)
    local hint = {text = keys:expand(settings.hint), color = colors.faint, size = "SMALL"}
    canvas:writeLine(hint, kata.rect(0, left:bottom() + 2, kata.canvasWidth, 22), order + 2)
    drawList(pages)
    drawPage(entry)
  end
  local layers = entry and #entry.animation or 0
  for layer = layers + 1, book.layers do kata.withdraw("screenImage", "creature" .. layer) end
  book.layers = layers
  canvas:finish()
end)
