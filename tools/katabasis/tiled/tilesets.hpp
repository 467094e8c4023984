#pragma once

#include "tiled/layer_data.hpp"

#include <kata/math.hpp>
#include <kata/rect.hpp>

#include <deque>

namespace kata::tool::tiled {

/// A file of Tiled's, or a part of one, and the content path that it names others from.
struct Part {
  Node node;
  std::string path;
};

struct TileKind {
  Part tileset;
  Node own; ///< its class, properties, shapes and animation, if it has any
  int id = 0;
  std::string image; ///< a content path
  Rect area;
  char mark = 0; ///< the character of a layout that it stands for, in place of being drawn
  bool solid = false;
};

/// The files that one map draws on. Each is read when it is first needed.
class Tilesets {
public:
  Tilesets(const kernel::Resources& content, const kernel::Resources::Source& map,
           kernel::Documents& scratch)
      : content_(content), map_(map), scratch_(scratch) {}

  /// The tileset or template that a part names.
  const Part& file(Node written, const Part& from);
  /// `owner` is the map or template whose tilesets the number counts in.
  const TileKind& tile(Gid gid, const Part& owner, Node where);
  const TileKind& tileIn(const Part& tileset, int id, Node where);
  /// The whole of the picture that a tile or an image layer names.
  TileKind picture(const Part& owner) const;

private:
  const std::string& locate(Node written, const std::string& path) const;
  void cutOut(TileKind& tile, Node where) const;

  const kernel::Resources& content_;
  const kernel::Resources::Source& map_;
  kernel::Documents& scratch_;
  std::map<std::string, Part> files_;
  std::map<std::pair<const KataNode*, int>, TileKind> tiles_;
  std::map<std::pair<const KataNode*, Gid>, const TileKind*> byGid_;
};

} // namespace kata::tool::tiled
