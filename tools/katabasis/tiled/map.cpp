#include "tiled/map.hpp"

#include "tiled/classes.hpp"
#include "tiled/objects.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kata::tool::tiled {
namespace {

using kernel::Documents;

constexpr std::size_t mostCells = std::size_t{4} << 20; ///< in all its layers
constexpr std::size_t mostLayers = 256;
constexpr int largestTile = 4096;
constexpr char noTile = ' ';

Color multiplied(Color a, Color b) {
  const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

std::string nameOf(const FlatLayer& layer) {
  return fmt::format("layer '{}'", layer.node["name"].text());
}

class MapReader {
public:
  MapReader(const kernel::Resources& content, const kernel::Resources::Source& source,
            Documents& documents)
      : documents_(documents), problems_(documents.problems()), scratch_(problems_),
        file_(documents.placeOf(source.file)), map_{{}, content.layerOf(file_).path},
        tilesets_(content, source, scratch_), properties_(documents, file_.raw()->file, names_) {}

  Node read() {
    Node room;
    attempt("", [&] { room = readRoom(); });
    return sound_ ? room : Node();
  }

private:
  void attempt(const std::string& placeName, const std::function<void()>& work) {
    try {
      work();
    } catch (const Mistake& mistake) {
      const Node where = mistake.where.raw() ? mistake.where : file_;
      if (!reported_.insert(where.place() + mistake.message).second) return; // as for a tileset
      documents_.namePlace(where, placeName);
      problems_.error(where, mistake.message, mistake.remedy);
      sound_ = false;
    }
  }

  Node readRoom() {
    const Node root = map_.node = parseFile(file_.raw()->file, scratch_);
    if (const Node way = root["orientation"]; way.text() != "orthogonal")
      throw Mistake{root.at("orientation"),
                    way ? fmt::format("this map is {}, which is not supported", way.text())
                        : "this is no map",
                    "make a map whose orientation is Orthogonal"};
    frame_.cell = {static_cast<float>(wholeAt(root, "tilewidth", 0, 1, largestTile)),
                   static_cast<float>(wholeAt(root, "tileheight", 0, 1, largestTile))};
    flatten(root, {});
    if (!sound_) return {};
    frame_.cells = truthAt(root, "infinite") ? bounds()
                                             : Rect{0, 0, wholeAt(root, "width", 0, 1, longestSide),
                                                    wholeAt(root, "height", 0, 1, longestSide)};
    if (layers_.size() > mostLayers ||
        layers_.size() * frame_.cells.width * frame_.cells.height > 2 * mostCells)
      throw Mistake{root, "this map has too many layers for its size",
                    "merge some, or split it into several rooms"};
    rows_.assign(frame_.cells.height, std::string(frame_.cells.width, noTile));

    const Maker make = properties_.makerAt(root, "");
    Art art(map_, frame_, tilesets_, make);
    for (const FlatLayer& layer : layers_) attempt(nameOf(layer), [&] { take(layer, art); });
    const Node written = properties_.read({map_}, root, "the map's properties");
    std::vector<std::pair<std::string, Node>> entries{{"layout", layout(make)}};
    if (const Node drawn = art.finish()) entries.emplace_back("art", drawn);
    if (!marked_ && !written["themeTiles"])
      entries.emplace_back("themeTiles", make.scalar("false"));
    for (auto& [list, items] : lists_) {
      std::ranges::copy(written[list].items(), std::back_inserter(items));
      entries.emplace_back(list, make.list(items));
    }
    documents_.namePlace(written, "");
    return documents_.overlay(written, make.map(entries));
  }

  void flatten(Node group, const FlatLayer& outer) {
    for (const Node node : group["layers"].items()) {
      FlatLayer layer{node};
      attempt(nameOf(layer), [&] {
        const auto pixels = [&](const char* key) {
          return static_cast<float>(numberAt(node, key));
        };
        layer.offset = outer.offset + Vec2{pixels("offsetx"), pixels("offsety")};
        layer.tint = multiplied(outer.tint, colorOf(node["tintcolor"]))
                         .faded(static_cast<float>(numberAt(node, "opacity", 1)));
        layer.visible = outer.visible && truthAt(node, "visible", true);
        layer.walls = outer.walls || lowerCase(trimmed(node["name"].text())) == "walls";
        layer.above = outer.above || propertyOf(node, "above").text() == "true";
        if (numberAt(node, "parallaxx", 1) != 1 || numberAt(node, "parallaxy", 1) != 1)
          throw Mistake{node, "parallax is not supported", "set the layer's Parallax Factor to 1"};
        if (const std::string_view mode = node["mode"].text(); !mode.empty() && mode != "normal")
          throw Mistake{node, fmt::format("the blend mode '{}' is not supported", mode),
                        "set it to Normal"};
        if (node["type"].text() == "group") return flatten(node, layer);
        if (node["type"].text() == "tilelayer") layer.cells = cellsOf(node, allowance_);
        for (const Node object : node["objects"].items())
          names_.emplace(object["id"].text(), object["name"].text());
        layers_.push_back(std::move(layer));
      });
    }
  }

  /// The cell on which most of it is drawn.
  Cell shifted(Cell cell, const FlatLayer& layer) const {
    const auto cells = [](float share) {
      return static_cast<int>(
          std::copysign(std::ceil(std::min(std::abs(share), 1e6F) - 0.5F), share));
    };
    return {cell.x + cells(layer.offset.x / frame_.cell.x),
            cell.y + cells(layer.offset.y / frame_.cell.y), cell.gid};
  }

  Rect bounds() const {
    std::optional<std::pair<Cell, Cell>> corners;
    for (const FlatLayer& layer : layers_)
      for (const Cell& written : layer.cells) {
        const Cell at = shifted(written, layer);
        const auto [least, most] = corners.value_or(std::pair(at, at));
        corners = {{std::min(least.x, at.x), std::min(least.y, at.y)},
                   {std::max(most.x, at.x), std::max(most.y, at.y)}};
      }
    if (!corners) throw Mistake{map_.node, "this map has no tile", "paint its floor"};
    const auto [least, most] = *corners;
    const Rect all{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
    if (std::max(all.width, all.height) > longestSide)
      throw Mistake{
          map_.node,
          fmt::format("the tiles of this map span {} by {} cells, and the limit is {} a side",
                      all.width, all.height, longestSide),
          "erase those that have strayed, or split it into several rooms"};
    return all;
  }

  /// A wall stays one, and plain floor covers nothing.
  void mark(int x, int y, char with) {
    if (!frame_.cells.contains(x, y)) return;
    char& cell = rows_[y - frame_.cells.y][x - frame_.cells.x];
    if (cell == noTile || (cell != '#' && with != '.')) cell = with;
  }

  void take(const FlatLayer& layer, Art& art) {
    for (const Cell& cell : layer.cells) {
      const TileKind& tile = tilesets_.tile(cell.gid, map_, layer.node);
      const Cell at = shifted(cell, layer);
      mark(at.x, at.y, layer.walls || tile.solid ? '#' : tile.mark != 0 ? tile.mark : '.');
      marked_ = marked_ || tile.mark != 0;
    }
    std::vector<std::pair<double, Stamp>> drawn;
    for (const Node written : layer.node["objects"].items()) {
      const std::string placeName =
          fmt::format("{}, object {}", nameOf(layer), written["id"].text());
      attempt(placeName, [&] {
        const Object object(written, map_, layer.offset, tilesets_);
        if (!place(object, placeName) && isScenery(object, layer, placeName))
          drawn.emplace_back(numberAt(written, "y"), object.shape);
      });
    }
    if (!layer.visible) return;
    if (layer.node["draworder"].text() != "index")
      std::ranges::stable_sort(drawn, {}, [](const auto& it) { return it.first; });
    std::vector<Stamp> stamps;
    stamps.reserve(drawn.size());
    for (const auto& [y, stamp] : drawn) stamps.push_back(stamp);
    art.addStamps(layer, stamps);
    if (!layer.cells.empty()) art.addTiles(layer);
    art.addImage(layer);
  }

  /// False if it has none of our classes.
  bool place(const Object& object, const std::string& placeName) {
    const auto* known = std::ranges::find(objectClasses, object.className, &ObjectClass::name);
    if (known == objectClasses.end()) {
      if (object.className.empty() || object.classIsTiles) return false;
      std::vector<std::string> names;
      names.reserve(objectClasses.size());
      for (const ObjectClass& it : objectClasses) names.emplace_back(it.name);
      throw Mistake{object.own, fmt::format("there is no class '{}'", object.className),
                    suggest(object.className, names)};
    }
    const Maker make = properties_.makerAt(object.own, placeName);
    const Vec2 at = frame_.toRoom(object.shape.centre);
    std::vector<std::pair<std::string, Node>> entries{{"x", make.number(at.x)},
                                                      {"y", make.number(at.y)}};
    if (!object.name.empty()) entries.emplace(entries.begin(), "id", make.scalar(object.name));
    lists_[std::string(known->list)].push_back(documents_.overlay(
        make.map(entries), properties_.read(object.owners, object.own, placeName)));
    return true;
  }

  /// Returns whether it is drawn.
  bool isScenery(const Object& object, const FlatLayer& layer, const std::string& placeName) {
    const Stamp& shape = object.shape;
    if (object.isText && object.visible && layer.visible)
      throw Mistake{object.own, "a text object is not supported",
                    "hide it, if it is a note of your own"};
    if (shape.tile ? shape.tile->solid || layer.walls : layer.walls) block(shape);
    if (!shape.tile && !layer.walls && !object.isText)
      problems_.notice(properties_.makerAt(object.own, placeName).scalar(""),
                       "this object has no class, such as entry or enemy, so it does nothing");
    return shape.tile && shape.tile->mark == 0 && object.visible;
  }

  /// Each cell whose middle it covers.
  void block(const Stamp& shape) {
    const Vec2 turn = fromAngle(shape.rotation);
    const Vec2 middle{shape.centre.x / frame_.cell.x, shape.centre.y / frame_.cell.y};
    const float reach = length(shape.size) / std::min(frame_.cell.x, frame_.cell.y) + 1;
    const auto within = [](float value, int from, int to) {
      return static_cast<int>(std::clamp(value, static_cast<float>(from), static_cast<float>(to)));
    };
    const Rect& all = frame_.cells;
    for (int y = within(middle.y - reach, all.y, all.bottom());
         y < within(middle.y + reach, all.y, all.bottom()); ++y)
      for (int x = within(middle.x - reach, all.x, all.right());
           x < within(middle.x + reach, all.x, all.right()); ++x) {
        const Vec2 away = Vec2{(static_cast<float>(x) + 0.5F) * frame_.cell.x,
                               (static_cast<float>(y) + 0.5F) * frame_.cell.y} -
                          shape.centre;
        if (std::abs(away.x * turn.x + away.y * turn.y) <= shape.size.x / 2 &&
            std::abs(away.y * turn.x - away.x * turn.y) <= shape.size.y / 2)
          mark(x, y, '#');
      }
  }

  Node layout(const Maker& make) const {
    std::string text = joinLines(rows_);
    std::ranges::replace(text, noTile, '#');
    return make.scalar(text);
  }

  Documents& documents_;
  Problems& problems_;
  Documents scratch_; ///< the files as Tiled wrote them
  Node file_;
  Part map_;
  Tilesets tilesets_;
  std::map<std::string, std::string> names_;
  Properties properties_;
  Frame frame_;
  std::vector<FlatLayer> layers_;
  std::size_t allowance_ = mostCells;
  std::vector<std::string> rows_; ///< from the north
  std::map<std::string, std::vector<Node>> lists_;
  std::set<std::string> reported_;
  bool marked_ = false;
  bool sound_ = true;
};

} // namespace

Node readMap(const kernel::Resources& content, const kernel::Resources::Source& map,
             Documents& documents) {
  return MapReader(content, map, documents).read();
}

} // namespace kata::tool::tiled
