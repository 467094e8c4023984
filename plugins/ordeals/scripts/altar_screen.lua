-- The altar's deals, under a first row that walks away.

local altar = require("scripts.altar")
local canvas = require("scripts.canvas")
local chamber = require("scripts.chamber")
local deals = require("scripts.deals")
local price = require("scripts.price")

local settings, colors, words = kata.settings, kata.settings.colors, kata.forPlayers(kata.settings.bargainText)
local order = 500 -- as a shop
local width, margin, rowHeight, mostRows, costWidth, iconSize = 520, 24, 48, 4, 156, 24
local headHeight, footHeight = 72, 42

local screen = kata.transient("altarScreen", {open = false, deals = {}, cursor = kata.listCursor(), icons = 0})
local keys = kata.keyNames()
local controls ---@type kata.ScreenControls
kata.publishes("pause", "screenImage")

local function close()
  screen.open = false
  controls:release()
  kata.withdraw("pause")
end

---@param row integer
---@return Deal?
local function dealAt(row)
  return row > 1 and deals.named(screen.deals[row - 1]) or nil
end

controls = kata.screenControls("altar", function(gesture)
  local before = screen.cursor.row
  screen.cursor:follow(gesture, #screen.deals + 1)
  if screen.cursor.row ~= before then chamber.play(settings.sounds.move) end
  if gesture.action == "cancel" then return close() end
  if gesture.action ~= "confirm" then return end
  local deal = dealAt(screen.cursor.row)
  if deal and not altar.strike(deal) then return chamber.play(settings.sounds.refuse) end
  close()
end)

kata.on("interact", function(taken)
  if taken.tag ~= altar.kind or not altar.isWaiting() then return end
  screen.open, screen.deals, screen.cursor = true, deals.draw(), kata.listCursor()
  controls:claim({"up", "down", "confirm", "cancel", "pointer"}, order, true)
  kata.retain("pause")
end)
for _, event in ipairs({"gameStarted", "showTitle", "roomEntered"}) do kata.on(event, close) end

---@param deal Deal
---@param place kata.Rect
local function drawCost(deal, place)
  local lines = {}
  if deal.health > 0 then lines[#lines + 1] = kata.fill(words.costNow, {amount = deal.health}) end
  if deal.maxHealth > 0 then lines[#lines + 1] = kata.fill(words.costForGood, {amount = deal.maxHealth}) end
  local payable = price.canPay(deal)
  if not payable then lines[#lines + 1] = words.tooDear end
  local pitch = math.min(canvas:lineHeight("SMALL"), place.height // math.max(#lines, 1))
  local top = place.y + (place.height - pitch * #lines) // 2
  for i, line in ipairs(lines) do
    local passage = {text = line, color = payable and colors.alarm or colors.faint, size = "SMALL", align = "RIGHT"}
    canvas:writeLine(passage, kata.rect(place.x, top + (i - 1) * pitch, place.width, pitch), order + 3)
  end
end

---@param icon {image: string, animation: string}
---@param place kata.Rect
local function drawIcon(icon, place)
  if icon.image == "" then return end
  screen.icons = screen.icons + 1
  kata.retain("screenImage", {
    tag = "deal" .. screen.icons,
    image = icon.image,
    animation = icon.animation,
    x = place.x + 10,
    y = place.y + (place.height - iconSize) // 2,
    width = iconSize,
    height = iconSize,
    fps = 8,
    order = order + 3,
  })
end

---@param row integer
---@param place kata.Rect
local function drawRow(row, place)
  local deal, chosen = dealAt(row), row == screen.cursor.row
  local open = not deal or price.canPay(deal)
  place.height = place.height - 3
  canvas:art(chosen and "row" or "pane", place, order + 2)
  drawIcon(deal and deal.icon or {image = settings.image, animation = "leave"}, place)
  local line = kata.rect(place.x + iconSize + 20, place.y + 2, place.width - iconSize - costWidth - 32, 24)
  local color = not open and colors.faint or chosen and colors.bright or colors.text
  canvas:writeLine({text = deal and deal.name or words.leave, color = color, align = "LEFT"}, line, order + 3)
  line.y, line.height = line:bottom() - 1, 16
  color = deal and open and colors.good or colors.faint
  local text = deal and deal.text or words.leaveText
  canvas:writeLine({text = text, color = color, size = "SMALL", align = "LEFT"}, line, order + 3)
  if deal then drawCost(deal, kata.rect(place:right() - costWidth - 10, place.y + 2, costWidth, place.height - 4)) end
end

local function draw()
  local heights = {}
  for row = 1, #screen.deals + 1 do heights[row] = rowHeight end
  local listHeight = math.min(#heights, mostRows) * rowHeight
  local height = headHeight + listHeight + footHeight
  local panel = kata.rect((kata.canvasWidth - width) // 2, (kata.canvasHeight - height) // 2 - 8, width, height)
  canvas:box(kata.rect(0, 0, kata.canvasWidth, kata.canvasHeight), colors.shade, order)
  canvas:art("panel", panel, order + 1)

  local function centre(text, color, size, y, lineHeight)
    local box = kata.rect(panel.x + margin, y, width - 2 * margin, lineHeight)
    canvas:writeLine({text = text, color = color, size = size}, box, order + 3)
  end
  local health, maximum = price.means()
  local means = kata.fill(words.health, {health = math.ceil(health), maximum = math.floor(maximum + 0.5)})
  centre(words.title, colors.accent, "LARGE", panel.y + 12, 34)
  centre(words.greeting, colors.faint, "SMALL", panel.y + 46, 18)
  centre(means, colors.text, "NORMAL", panel:bottom() - footHeight + 2, 26)
  centre(keys:expand(words.hint), colors.faint, "SMALL", panel:bottom() + 4, 18)

  local place = kata.rect(panel.x + margin, panel.y + headHeight, width - 2 * margin, listHeight)
  local bar = {track = kata.faded(colors.faint, 0.4), thumb = colors.accent, order = order + 2}
  kata.scrollList(heights, listHeight, screen.cursor):draw(canvas, controls, place, bar, drawRow)
end

kata.on("settle", function()
  local before = screen.icons
  screen.icons = 0
  if screen.open then draw() end
  for icon = screen.icons + 1, before do kata.withdraw("screenImage", "deal" .. icon) end
end)
