#pragma once
// A map's own art, as a room's `art` holds it: the fields of the event `tileLayers`.

#include "tiled/tilesets.hpp"

namespace kata::tool::tiled {

/// Where a map's pixels lie in its room.
struct Frame {
  Vec2 cell; ///< in pixels
  Rect cells;

  Vec2 toRoom(Vec2 pixel) const {
    return {pixel.x / cell.x - static_cast<float>(cells.x) - 0.5F,
            static_cast<float>(cells.bottom()) - 0.5F - pixel.y / cell.y};
  }
};

/// A layer of tiles, objects or one image, with what its groups add to it.
struct FlatLayer {
  Node node;
  Vec2 offset;
  Color tint;
  bool visible = true;
  bool walls = false;
  bool above = false;
  std::vector<Cell> cells;
};

/// A tile at any place and size, in pixels.
struct Stamp {
  const TileKind* tile = nullptr;
  Gid gid = 0;
  Vec2 centre;
  Vec2 size;
  float rotation = 0; ///< clockwise
};

/// What its tileset shifts it by.
Vec2 offsetOf(const TileKind& tile);

class Art {
public:
  Art(const Part& map, const Frame& frame, Tilesets& tilesets, const Maker& make)
      : map_(map), frame_(frame), tilesets_(tilesets), make_(make) {}

  void addTiles(const FlatLayer& layer);
  void addImage(const FlatLayer& layer);
  void addStamps(const FlatLayer& layer, const std::vector<Stamp>& stamps);
  /// No node if there is nothing to draw.
  Node finish();

private:
  /// From 1.
  int numberOf(const TileKind& tile);
  Node cellFor(const TileKind& tile, Gid gid);
  Stamp stampFor(const Cell& cell, const TileKind& tile, Vec2 offset) const;
  void addLayer(const FlatLayer& layer, std::vector<std::pair<std::string, Node>> entries);
  Node describe(const TileKind& tile);

  const Part& map_;
  Frame frame_;
  Tilesets& tilesets_;
  Maker make_;
  std::deque<TileKind> images_;
  std::vector<const TileKind*> tiles_;
  std::map<const TileKind*, int> numbers_;
  std::map<int, Node> cells_; ///< one node for each value
  std::vector<Node> layers_;
};

/// As content writes it.
std::string textOf(Color color);

} // namespace kata::tool::tiled
