#include "tiled/art.hpp"

#include <kata/events/drawing.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool::tiled {
namespace {

constexpr Gid mirroredBit = 1U << 31U;
constexpr Gid upsideDownBit = 1U << 30U;
constexpr Gid transposedBit = 1U << 29U;
constexpr std::size_t mostStamps = 100'000;

Vec2 pair(int x, int y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

std::string textOf(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a);
}

Vec2 offsetOf(const TileKind& tile) {
  const Node offset = tile.tileset.node["tileoffset"];
  return {static_cast<float>(numberAt(offset, "x")), static_cast<float>(numberAt(offset, "y"))};
}

int Art::numberOf(const TileKind& tile) {
  const auto [known, fresh] = numbers_.try_emplace(&tile, tiles_.size() + 1);
  if (fresh) tiles_.push_back(&tile);
  return known->second;
}

Node Art::cellFor(const TileKind& tile, Gid gid) {
  const int value = numberOf(tile) * TileLayer::flips +
                    ((gid & mirroredBit) != 0 ? TileLayer::mirrored : 0) +
                    ((gid & upsideDownBit) != 0 ? TileLayer::upsideDown : 0) +
                    ((gid & transposedBit) != 0 ? TileLayer::transposed : 0);
  Node& node = cells_[value];
  if (!node) node = make_.number(value);
  return node;
}

// One that is not the grid's size stands on the bottom left corner of its cell.
Stamp Art::stampFor(const Cell& cell, const TileKind& tile, Vec2 offset) const {
  const Node set = tile.tileset.node;
  const Vec2 own = pair(tile.area.width, tile.area.height);
  Vec2 box = set["tilerendersize"].text() == "grid" ? frame_.cell : own;
  Vec2 size = set["fillmode"].text() == "preserve-aspect-fit"
                  ? own * std::min(box.x / own.x, box.y / own.y)
                  : box;
  const Vec2 shift{offsetOf(tile).x * size.x / own.x, offsetOf(tile).y * size.y / own.y};
  if ((cell.gid & transposedBit) != 0) {
    std::swap(box.x, box.y);
    std::swap(size.x, size.y);
  }
  const Vec2 corner{static_cast<float>(cell.x) * frame_.cell.x,
                    static_cast<float>(cell.y + 1) * frame_.cell.y};
  return {&tile, cell.gid, corner + offset + shift + Vec2{box.x, -box.y} / 2, size};
}

void Art::addTiles(const FlatLayer& layer) {
  std::vector<Cell> cells = layer.cells;
  const std::string_view order = map_.node["renderorder"].text();
  std::ranges::sort(cells, {}, [&](const Cell& it) {
    return std::pair(order.ends_with("up") ? -it.y : it.y,
                     order.starts_with("left") ? -it.x : it.x);
  });
  const Rect& room = frame_.cells;
  std::vector<Node> grid(static_cast<std::size_t>(room.width) * room.height, make_.number(0));
  std::vector<Stamp> stamps;
  bool regular = true;
  for (const Cell& cell : cells) {
    const TileKind& tile = tilesets_.tile(cell.gid, map_, layer.node);
    if (tile.mark != 0) continue;
    stamps.push_back(stampFor(cell, tile, layer.offset));
    regular = regular && stamps.back().size == frame_.cell && offsetOf(tile) == Vec2{} &&
              room.contains(cell.x, cell.y);
    if (regular) grid[(cell.y - room.y) * room.width + cell.x - room.x] = cellFor(tile, cell.gid);
  }
  if (!regular || stamps.empty()) return addStamps(layer, stamps);
  const Vec2 first =
      frame_.toRoom(layer.offset + Vec2{(static_cast<float>(room.x) + 0.5F) * frame_.cell.x,
                                        (static_cast<float>(room.y) + 0.5F) * frame_.cell.y});
  addLayer(layer, {{"x", make_.number(first.x)},
                   {"y", make_.number(first.y)},
                   {"columns", make_.number(room.width)},
                   {"cells", make_.list(grid)}});
}

void Art::addImage(const FlatLayer& layer) {
  if (layer.node["image"].text().empty()) return;
  if (truthAt(layer.node, "repeatx") || truthAt(layer.node, "repeaty"))
    throw Mistake{layer.node, "an image layer that repeats is not supported",
                  "untick Repeat X and Repeat Y"};
  const TileKind& image = images_.emplace_back(tilesets_.picture({layer.node, map_.path}));
  const Vec2 size = pair(image.area.width, image.area.height);
  addStamps(layer, {{&image, 0, layer.offset + size / 2, size}});
}

void Art::addStamps(const FlatLayer& layer, const std::vector<Stamp>& stamps) {
  if (stamps.size() > mostStamps)
    throw Mistake{
        layer.node,
        fmt::format("this layer has more than {} tiles, and some are not of the grid's size",
                    mostStamps),
        "move those to a layer of their own"};
  std::vector<Node> loose;
  loose.reserve(stamps.size());
  for (const Stamp& it : stamps)
    loose.push_back(make_.map({{"cell", cellFor(*it.tile, it.gid)},
                               {"x", make_.number(frame_.toRoom(it.centre).x)},
                               {"y", make_.number(frame_.toRoom(it.centre).y)},
                               {"width", make_.number(it.size.x / frame_.cell.x)},
                               {"height", make_.number(it.size.y / frame_.cell.y)},
                               {"angle", make_.number(-it.rotation)}}));
  if (!loose.empty()) addLayer(layer, {{"loose", make_.list(loose)}});
}

void Art::addLayer(const FlatLayer& layer, std::vector<std::pair<std::string, Node>> entries) {
  entries.emplace_back("tint", make_.scalar(textOf(layer.tint)));
  entries.emplace_back("above", make_.scalar(layer.above ? "true" : "false"));
  layers_.push_back(make_.map(entries));
}

Node Art::describe(const TileKind& tile) {
  constexpr double milliseconds = 1000;
  std::vector<Node> frames;
  for (const Node frame : tile.own["animation"].items()) {
    const int id = wholeAt(frame, "tileid", 0, 0, std::numeric_limits<int>::max());
    frames.push_back(
        make_.map({{"tile", make_.number(numberOf(tilesets_.tileIn(tile.tileset, id, frame)))},
                   {"seconds", make_.number(numberAt(frame, "duration") / milliseconds)}}));
  }
  return make_.map(
      {{"image", make_.scalar(tile.image)},
       {"x", make_.number(tile.area.x)},
       {"y", make_.number(tile.area.y)},
       {"width", make_.number(tile.area.width)},
       {"height", make_.number(tile.area.height)},
       {"clear", make_.scalar(textOf(colorOf(tile.tileset.node["transparentcolor"], transparent)))},
       {"frames", make_.list(frames)}});
}

Node Art::finish() {
  if (layers_.empty()) return {};
  std::vector<Node> tiles;
  while (tiles.size() < tiles_.size())
    tiles.push_back(describe(*tiles_[tiles.size()])); // which may add frames
  return make_.map({{"tiles", make_.list(tiles)}, {"layers", make_.list(layers_)}});
}

} // namespace kata::tool::tiled
