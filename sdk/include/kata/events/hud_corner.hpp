#pragma once

#include <kata/describe.hpp>

namespace kata {

/// Says that so many pixels of the canvas's bottom right corner are in use, as by a map. The HUD's
/// slots and room titles keep clear of the widest.
struct HudCorner {
  Entity entity;
  Name tag;
  int width = 0;
  int height = 0;
};
KATA_STATE(HudCorner, "hudCorner", 1, (entity, tag, width, height));

} // namespace kata
