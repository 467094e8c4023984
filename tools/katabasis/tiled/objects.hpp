#pragma once

#include "tiled/art.hpp"

namespace kata::tool::tiled {

/// An object, with all that it takes from its template and its tile.
struct Object {
  Object(Node written, const Part& map, Vec2 offset, Tilesets& tilesets);

  Node own;
  std::string name;
  std::string className; ///< in lower case
  bool classIsTiles = false;
  bool visible = true;
  bool isText = false;
  Stamp shape;              ///< with no tile if it is none
  std::vector<Part> owners; ///< of its properties; the last counts
};

/// Turns custom properties into the keys of a room's file.
class Properties {
public:
  /// `names` has each object's, by its id.
  Properties(kernel::Documents& documents, const char* file,
             const std::map<std::string, std::string>& names)
      : documents_(documents), file_(file), names_(names) {}

  /// Its places are all given that name.
  Node read(const std::vector<Part>& owners, Node at, const std::string& placeName) const;
  Maker makerAt(Node at, const std::string& placeName) const;

private:
  Node valueOf(Node property, const Part& owner, const Maker& make) const;

  kernel::Documents& documents_;
  const char* file_;
  const std::map<std::string, std::string>& names_;
};

} // namespace kata::tool::tiled
