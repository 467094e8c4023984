#pragma once
// Where the view looks. Served by `display`; it runs on during a pause.

#include <kata/describe.hpp>

namespace kata {

/// The highest priority counts; the player's is 0. (x, y) is an offset from the entity's position,
/// or a place in the room if that has none. The view keeps to the room's grid where it can.
struct CameraFocus {
  Entity entity;
  Name tag;
  float x = 0;
  float y = 0;
  int priority = 0;
  float seconds = 0.25F; ///< about how long the view takes to get there
};
KATA_STATE(CameraFocus, "cameraFocus", 1, (entity, tag, x, y, priority, seconds));

struct ShakeCamera {
  float strength = 0.1F; ///< world units
  float seconds = 0.2F;
};
KATA_EVENT(ShakeCamera, "shakeCamera", 1, (strength, seconds));

} // namespace kata
