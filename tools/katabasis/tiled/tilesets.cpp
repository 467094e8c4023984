#include "tiled/tilesets.hpp"

#include <kata/atlas.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::tool::tiled {
namespace {

constexpr Gid numberBits = 0x0fffffff;
constexpr int mostPixels = ImageSize::longestSide;

char markOf(Node tile) {
  const Node written = propertyOf(tile, "tile");
  const std::string name = lowerCase(written.text());
  if (name.size() <= 1) return name.empty() ? '\0' : written.text().front();
  if (name == "wall") return '#';
  if (name == "floor") return '.';
  if (name == "accent") return ',';
  throw Mistake{
      written, fmt::format("a tile cannot stand for '{}'", firstCells(name, 40)),
      "set its property `tile` to wall, floor or accent, or remove that to draw the tile"};
}

} // namespace

const std::string& Tilesets::locate(Node written, const std::string& path) const {
  if (const std::string* found = content_.locateFor(map_, path)) return *found;
  const auto paths = content_.list("");
  const std::vector<std::string> known(paths.begin(), paths.end());
  throw Mistake{written, fmt::format("there is no file '{}'", path),
                nearestName(path, known).empty()
                    ? "put it at that path inside the content folder, or show Tiled where it is"
                    : suggest(path, known)};
}

const Part& Tilesets::file(Node written, const Part& from) {
  const std::string path = pathMeant(written, from.path);
  if (!files_.contains(path)) files_[path] = {parseFile(locate(written, path), scratch_), path};
  return files_.at(path);
}

const TileKind& Tilesets::tile(Gid gid, const Part& owner, Node where) {
  const TileKind*& known = byGid_[{owner.node.raw(), gid &= numberBits}];
  if (known) return *known;
  Node chosen;
  Gid first = 0;
  for (const Node each :
       (owner.node["tileset"] ? owner.node["tileset"] : owner.node["tilesets"]).items())
    if (const auto own = static_cast<Gid>(wholeAt(each, "firstgid", 1, 1, numberBits));
        own <= gid && own > first) {
      first = own;
      chosen = each;
    }
  if (!chosen)
    throw Mistake{where, fmt::format("no tileset has the tile {}", gid),
                  "erase it, or add its tileset to the map"};
  known = &tileIn(chosen["source"] ? file(chosen["source"], owner) : Part{chosen, owner.path},
                  static_cast<int>(gid - first), where);
  return *known;
}

const TileKind& Tilesets::tileIn(const Part& tileset, int id, Node where) {
  if (const auto known = tiles_.find({tileset.node.raw(), id}); known != tiles_.end())
    return known->second;
  TileKind tile{tileset, {}, id};
  for (const Node each : tileset.node["tiles"].items())
    if (numberAt(each, "id") == id) tile.own = each;
  tile.mark = markOf(tile.own);
  tile.solid = tile.mark == '#' || propertyOf(tile.own, "solid").text() == "true" ||
               !tile.own["objectgroup"]["objects"].items().empty();
  if (tile.mark == 0) cutOut(tile, where);
  return tiles_[{tileset.node.raw(), id}] = std::move(tile);
}

TileKind Tilesets::picture(const Part& owner) const {
  const Node written = owner.node["image"];
  if (written.text().empty())
    throw Mistake{written, "an image that is embedded in the file is not supported",
                  "save it as a PNG file, and use that"};
  const std::string path = pathMeant(written, owner.path);
  const std::optional<ImageSize> size = sizeOfPng(locate(written, path));
  if (!size || size->tooLarge())
    throw Mistake{written,
                  size
                      ? fmt::format("'{}' is larger than {} pixels a side", path, mostPixels)
                      : fmt::format("'{}' is not a PNG file, and no other sort is supported", path),
                  size ? "split it into several" : "save it as PNG, and use that"};
  return {.tileset = owner,
          .image = path,
          .area = {0, 0, static_cast<int>(size->width), static_cast<int>(size->height)}};
}

void Tilesets::cutOut(TileKind& tile, Node where) const {
  const Node set = tile.tileset.node;
  const auto missing = [&] {
    return Mistake{where,
                   fmt::format("the tileset '{}' has no tile {}", set["name"].text(), tile.id),
                   "erase it from the map, or put it back into the tileset"};
  };
  if (!set["image"] && !tile.own["image"]) throw missing();
  const TileKind whole = picture({set["image"] ? set : tile.own, tile.tileset.path});
  tile.image = whole.image;
  if (!set["image"]) { // a collection of images
    tile.area = {wholeAt(tile.own, "x", 0, 0, mostPixels), wholeAt(tile.own, "y", 0, 0, mostPixels),
                 wholeAt(tile.own, "width", whole.area.width, 1, mostPixels),
                 wholeAt(tile.own, "height", whole.area.height, 1, mostPixels)};
  } else {
    const int width = wholeAt(set, "tilewidth", 0, 1, mostPixels);
    const int height = wholeAt(set, "tileheight", 0, 1, mostPixels);
    const int margin = wholeAt(set, "margin", 0, 0, mostPixels);
    const int spacing = wholeAt(set, "spacing", 0, 0, mostPixels);
    const int columns = (whole.area.width - margin + spacing) / (width + spacing);
    if (columns <= 0 || tile.id / columns > mostPixels) throw missing();
    tile.area = {margin + tile.id % columns * (width + spacing),
                 margin + tile.id / columns * (height + spacing), width, height};
  }
  if (tile.area.right() > whole.area.width || tile.area.bottom() > whole.area.height)
    throw missing();
}

} // namespace kata::tool::tiled
