-- What content says of each creature. docs/playing/bestiary.md explains the keys.

---@class Entry
---@field id string
---@field name string
---@field order integer
---@field image string
---@field animation string[]
---@field kinds string[]
---@field lore string
---@field advice string
---@field cause string

local gathered = kata.gather("bestiary", {
  {"id", "name"},
  {"name", "text", required = true, forPlayers = true, fits = 28},
  {"order", "int", 1000},
  {"image", "name"},
  {"animation", {list = "name"}, {"idle"}},
  {"kinds", {list = "name"}},
  {"lore", "text", forPlayers = true},
  {"advice", "text", forPlayers = true},
  {"cause", "text", forPlayers = true},
}, {noun = "bestiary entry"})
local conditions = kata.conditions()
kata.reads("entityKind", "variantKind", "pluginInfo")

local entries = {}
local byKind = {} ---@type table<string, Entry>

---Whether a plugin that is on brings that kind to life.
---@param kind string
---@return boolean
local function canBeMet(kind)
  local variant = kata.get("variantKind", kind)
  for _, plugin in ipairs(kata.all("pluginInfo")) do
    for _, provided in ipairs(plugin.status == "ON" and plugin.provides or {}) do
      for _, name in ipairs(provided.category == "kinds" and provided.names or {}) do
        if name == (variant and variant.base or kind) then return true end
      end
    end
  end
  return false
end

kata.onCheck(function()
  for _, entry in ipairs(gathered.all) do
    byKind[entry.id] = entry
    for _, kind in ipairs(entry.kinds) do byKind[kind] = byKind[kind] or entry end
    for _, animation in ipairs(entry.image ~= "" and entry.animation or {}) do
      kata.checkImage(kata.at(entry, "image"), entry.image, animation)
    end
  end
end)

---Those that have a page, in the book's order.
---@return Entry[]
function entries.pages()
  local pages = {}
  for _, entry in ipairs(gathered.all) do
    if entry.image ~= "" and canBeMet(entry.id) then pages[#pages + 1] = entry end
  end
  table.sort(pages, function(a, b) return a.order < b.order end)
  return pages
end

---@param id string
---@return Entry?
function entries.named(id)
  return byKind[id]
end

---A variant that has no entry counts as its base.
---@param creature kata.heard.entityKind
---@return Entry?
function entries.of(creature)
  return byKind[creature.kind] or byKind[creature.base]
end

---@param entry Entry
---@return string
function entries.slain(entry)
  return conditions:filled("{kills." .. entry.id .. "}")
end

return entries
