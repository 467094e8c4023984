#pragma once

#include "screen/pixels.hpp"
#include "settings.hpp"

#include <kata/events/camera.hpp>

#include <optional>

namespace kata::display {

/// The centre nearest to `wanted`, in pixels, whose view keeps to a room of that many tiles and its
/// margin. Along an axis where all of that fits, it is the middle of the room.
Vec2 keepToRoom(Vec2 wanted, Vec2 room, Margin margin);

class Camera {
public:
  explicit Camera(const CameraSettings& settings) : settings_(settings) {}

  /// Goes straight to the next focus.
  void cut() { cutting_ = true; }
  void shake(const ShakeCamera& shake);

  /// Moves on by `seconds`. `anchor` is where the focus's entity is, and `room` its size in tiles.
  View follow(const CameraFocus& focus, Vec2 anchor, std::optional<Vec2> room, float seconds);
  /// The same with nothing to follow.
  View rest(std::optional<Vec2> room, float seconds);

private:
  struct Shake {
    float pixels = 0;
    float seconds = 1;
    float left = 0;

    float strength() const { return pixels * left / seconds; }
  };

  void ease(Vec2 target, float easeSeconds, float seconds);
  View view(std::optional<Vec2> room, float seconds);

  CameraSettings settings_;
  CameraFocus focus_;
  Vec2 target_; // these four are pixels of the world
  Vec2 lag_;
  Vec2 centre_;
  Vec2 shown_;
  bool cutting_ = true;
  Shake shake_;
};

} // namespace kata::display
