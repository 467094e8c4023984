#pragma once

#include "screen/pixels.hpp"
#include "settings.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/rooms.hpp>

#include <optional>

namespace kata::display {

/// The pixels of the world that hold all of a room's floor. Nothing if it has none.
std::optional<Area> floorOf(const RoomGrid& grid);

/// The centre nearest to `wanted`, in pixels, whose view keeps to that floor and its margin. Along
/// an axis where all of that fits, it is the middle.
Vec2 keepToRoom(Vec2 wanted, const Area& floor, Margin margin);

/// How far the view's centre should be from the hero's feet, in pixels: toward the aim, and so that
/// a boss is in the picture too. The hero comes first if both cannot be.
Vec2 leanFrom(Vec2 hero, Vec2 aim, const std::optional<Area>& boss, const CameraSettings& settings);

class Camera {
public:
  explicit Camera(const CameraSettings& settings) : settings_(settings) {}

  /// Goes straight to the next focus.
  void cut() { cutting_ = true; }
  void shake(const ShakeCamera& shake);
  /// The view eases to so many pixels from its focus.
  void lean(Vec2 pixels) { wantedLean_ = pixels; }

  /// Moves on by `seconds`. `anchor` is where the focus's entity is, and `room` its floor.
  View follow(const CameraFocus& focus, Vec2 anchor, std::optional<Area> room, float seconds);
  /// The same with nothing to follow.
  View rest(std::optional<Area> room, float seconds);

private:
  struct Shake {
    float pixels = 0;
    float seconds = 1;
    float left = 0;

    float strength() const { return pixels * left / seconds; }
  };

  void ease(Vec2 target, float easeSeconds, float seconds);
  View view(std::optional<Area> room, float seconds);

  CameraSettings settings_;
  CameraFocus focus_;
  Vec2 target_; // these four are pixels of the world
  Vec2 lag_;
  Vec2 centre_;
  Vec2 shown_;
  Vec2 lean_;
  Vec2 wantedLean_;
  bool cutting_ = true;
  Shake shake_;
};

} // namespace kata::display
