#pragma once
// What `katabasis tiled` writes.

#include "check/names.hpp"
#include "kernel/content/resources.hpp"

namespace kata::tool::tiled {

/// The bytes of each, by its path from the map.
using Files = std::map<std::string, std::string>;

inline constexpr int tileSize = 24;
inline constexpr std::string_view layoutTileset = "tilesets/layout.tsx";

/// A room's file as a map that uses `layoutTileset`.
std::string mapOf(Node room);
/// A map as `name`, and all that it draws on.
Files copyOf(const std::string& path, const std::string& name, const kernel::Resources& content);

/// `layoutTileset`, and a project with our classes. `schema` is that of a room's file.
Files projectFor(Node schema, const Names& names);

std::string escapedForXml(std::string_view text);

} // namespace kata::tool::tiled
