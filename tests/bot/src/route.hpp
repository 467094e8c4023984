#pragma once

#include "view.hpp"

namespace kata::bot {

struct Goal {
  Vec2 at;
  float within = 0;
  bool inSight = false;
};

/// The point to walk toward next, around walls, furniture and, where it can, hazards. It is the
/// hero's own place once there, and nothing if there is no way.
///
/// `PathField` will not do: furniture stands between tiles, so this searches half tiles.
std::optional<Vec2> nextStep(const View& view, const Goal& goal);

} // namespace kata::bot
