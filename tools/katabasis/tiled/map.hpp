#pragma once

#include "kernel/content/resources.hpp"

namespace kata::tool::tiled {

/// A `.tmx` or `.tmj` file, as a room's file would be written. No node if it has mistakes, which
/// are reported. docs/content/tiled.md says what becomes of what.
Node readMap(const kernel::Resources& content, const kernel::Resources::Source& map,
             kernel::Documents& documents);

} // namespace kata::tool::tiled
