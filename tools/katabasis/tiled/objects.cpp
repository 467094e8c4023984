#include "tiled/objects.hpp"

#include "tiled/classes.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool::tiled {
namespace {

Vec2 pairAt(Node map, std::string_view x, std::string_view y) {
  return {static_cast<float>(numberAt(map, x)), static_cast<float>(numberAt(map, y))};
}

/// From a tile object's place to its centre, in shares of its size.
Vec2 centreOfTile(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
  return {alignment.ends_with("left")    ? 0.5F
          : alignment.ends_with("right") ? -0.5F
                                         : 0,
          alignment.starts_with("top")      ? 0.5F
          : alignment.starts_with("bottom") ? -0.5F
                                            : 0};
}

Vec2 centreOfPoints(const std::vector<Node>& points) {
  Vec2 least = pairAt(points.front(), "x", "y");
  Vec2 most = least;
  for (const Node point : points) {
    const Vec2 at = pairAt(point, "x", "y");
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  }
  return (least + most) / 2;
}

/// Tiled has no lists or tables of its own, so these are written as in a room's file.
bool holdsYaml(std::string_view key, std::string_view text) {
  constexpr std::array structured{"with",   "art",     "map",       "triggers", "modifiers",
                                  "immune", "onEnter", "onCleared", "tiles"};
  if (key == "when") return trimmed(text).starts_with('[') || trimmed(text).starts_with("- ");
  return std::ranges::count(structured, key) != 0 ||
         std::ranges::count(objectClasses, key, &ObjectClass::list) != 0;
}

} // namespace

Object::Object(Node written, const Part& map, Vec2 offset, Tilesets& tilesets) : own(written) {
  const Part pattern = written["template"] ? tilesets.file(written["template"], map) : Part{};
  const Node base = pattern.node["object"];
  const auto holder = [&](std::string_view key) { return written[key] ? written : base; };
  const auto pixels = [&](std::string_view key) {
    return static_cast<float>(numberAt(holder(key), key));
  };
  name = holder("name")["name"].text();
  visible = truthAt(holder("visible"), "visible", true);
  isText = holder("text")["text"].raw() != nullptr;
  shape = {.gid = static_cast<Gid>(std::max(numberAt(holder("gid"), "gid"), 0.0)),
           .size = {pixels("width"), pixels("height")},
           .rotation = pixels("rotation")};
  Vec2 centre = shape.size / 2;
  for (const char* key : {"polygon", "polyline"})
    if (const std::vector<Node> points = holder(key)[key].items(); !points.empty())
      centre = centreOfPoints(points);
  if (shape.gid != 0) {
    const TileKind& tile =
        *(shape.tile = &tilesets.tile(shape.gid, written["gid"] ? map : pattern, written));
    const Vec2 whole{static_cast<float>(std::max(tile.area.width, 1)),
                     static_cast<float>(std::max(tile.area.height, 1))};
    if (shape.size.x == 0 || shape.size.y == 0) shape.size = whole;
    const Vec2 share = centreOfTile(tile.tileset.node["objectalignment"].text()) +
                       Vec2{offsetOf(tile).x / whole.x, offsetOf(tile).y / whole.y};
    centre = {share.x * shape.size.x, share.y * shape.size.y};
    owners.push_back({tile.own, tile.tileset.path});
  }
  const Vec2 turn = fromAngle(shape.rotation);
  shape.centre = offset + pairAt(written, "x", "y") +
                 Vec2{centre.x * turn.x - centre.y * turn.y, centre.x * turn.y + centre.y * turn.x};
  owners.insert(owners.end(), {{base, pattern.path}, {written, map.path}});
  for (const Part& owner : owners) {
    if (classOf(owner.node).text().empty()) continue;
    className = lowerCase(classOf(owner.node).text());
    classIsTiles = shape.tile && &owner == &owners.front();
  }
}

Maker Properties::makerAt(Node at, const std::string& placeName) const {
  const Maker make{documents_, {.line = at.raw()->line, .column = at.raw()->column, .file = file_}};
  documents_.namePlace(Node(&make.place), placeName);
  return make;
}

/// No node for one that is left empty.
Node Properties::valueOf(Node property, const Part& owner, const Maker& make) const {
  const Node value = property["value"];
  const std::string_view type = property["type"].text();
  const std::string_view key = property["name"].text();
  if (!value.isScalar()) return value ? make.copy(value) : Node();
  if (trimmed(value.text()).empty() || (type == "object" && value.text() == "0")) return {};
  if (type == "color") return make.scalar(textOf(colorOf(value)));
  if (type == "file") return make.scalar(pathMeant(value, owner.path));
  if (const std::string id(value.text()); type == "object") {
    if (names_.contains(id) && !names_.at(id).empty()) return make.scalar(names_.at(id));
    throw Mistake{property,
                  fmt::format("'{}' points to an object that is gone, or has no name", key),
                  "give that object a name"};
  }
  if (!holdsYaml(key, value.text())) return make.scalar(std::string(value.text()));
  std::optional<Mistake> mistake;
  Problems problems([&](KataSeverity, Node, std::string_view message, std::string_view remedy) {
    mistake = {property, fmt::format("the property '{}' cannot be read: {}", key, message),
               std::string(remedy)};
  });
  kernel::Documents scratch(problems);
  const Node parsed = scratch.parse(std::string(value.text()), std::string(key));
  if (mistake) throw Mistake(*mistake);
  return make.copy(parsed);
}

Node Properties::read(const std::vector<Part>& owners, Node at,
                      const std::string& placeName) const {
  Node all = makerAt(at, placeName).map({});
  for (const Part& owner : owners)
    for (const Node property : owner.node["properties"].items()) {
      std::string_view key = property["name"].text();
      const bool ofTile = owners.size() > 2 && &owner == &owners.front();
      if (ofTile && (lowerCase(key) == "solid" || lowerCase(key) == "tile")) continue;
      const Maker make = makerAt(&owner == &owners.back() ? property : at, placeName);
      Node value = valueOf(property, owner, make);
      if (!value) continue;
      for (std::size_t dot = 0, depth = 0; dot != std::string_view::npos;
           key = key.substr(0, dot)) { // as in with.count
        dot = ++depth < kernel::Documents::deepestNesting ? key.rfind('.') : std::string_view::npos;
        value = make.map({{std::string(key.substr(dot + 1)), value}});
      }
      all = documents_.overlay(all, value);
    }
  return all;
}

} // namespace kata::tool::tiled
