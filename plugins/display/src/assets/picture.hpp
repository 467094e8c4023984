#pragma once

#include "screen/pixels.hpp"

#include <array>
#include <optional>

namespace kata::display {

/// One frame of art, on a sheet. All numbers are pixels, with y down.
struct Picture {
  std::size_t sheet = 0;
  Vec2 source;          ///< its top left on the sheet
  Vec2 size;            ///< upright, after trimming
  bool rotated = false; ///< it lies on the sheet turned a quarter anticlockwise
  Vec2 offset;          ///< from the top left of the untrimmed frame, as is the pivot
  Vec2 fullSize;
  Vec2 pivot;
  std::optional<std::array<int, 4>> split; ///< a nine-patch's left, right, top and bottom

  /// Where a point of the upright, trimmed art is on the sheet.
  Vec2 onSheet(Vec2 point) const {
    return source + (rotated ? Vec2{point.y, size.x - point.x} : point);
  }
};

using Animation = std::vector<Picture>;

/// How a picture is put on the canvas: scaled, flipped and then turned, all about its pivot.
struct Pose {
  Vec2 at;
  Vec2 scale{1, 1};
  bool flip = false;
  float angle = 0;
};

/// Four corners, clockwise from the art's top left.
using Corners = std::array<Vec2, 4>;

inline Corners rectangle(Vec2 corner, Vec2 size) {
  return {corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}};
}

inline Corners cornersOf(const Picture& picture, const Pose& pose) {
  const auto scaled = [&](Vec2 v) { return Vec2{v.x * pose.scale.x, v.y * pose.scale.y}; };
  Corners corners = rectangle(scaled(picture.offset - picture.pivot), scaled(picture.size));
  const Vec2 turn = pose.angle == 0 ? Vec2{1, 0} : fromAngle(pose.angle);
  for (Vec2& corner : corners) {
    if (pose.flip) corner.x = -corner.x;
    // Upright art keeps to whole pixels, even about a pivot in the middle of one.
    if (pose.angle == 0) corner = whole(corner);
    corner = pose.at +
             Vec2{corner.x * turn.x + corner.y * turn.y, corner.y * turn.x - corner.x * turn.y};
  }
  return corners;
}

/// No part of the picture is further than this from its pivot.
inline float reachOf(const Picture& picture) {
  const Vec2 near = picture.offset - picture.pivot;
  const Vec2 far = near + picture.size;
  return std::max(-near.x, far.x) + std::max(-near.y, far.y);
}

} // namespace kata::display
