#include "world/camera.hpp"

namespace kata::display {
namespace {

float keepWithin(float centre, float least, float most, float view) {
  if (most - least <= view) return (least + most) / 2;
  return std::clamp(centre, least + view / 2, most - view / 2);
}

/// A pixel that never steps against the way that the camera is really going.
float onward(float from, float to, float heading) {
  return (to - from) * heading < 0 ? from : to;
}

} // namespace

std::optional<Area> floorOf(const RoomGrid& grid) {
  std::optional<Area> floor;
  for (std::size_t i = 0; grid.width > 0 && i < grid.walls.size(); ++i) {
    if (grid.walls[i] != 0) continue;
    const auto [y, x] = std::div(static_cast<int>(i), grid.width);
    const Vec2 centre = toPixels({static_cast<float>(x), static_cast<float>(y)});
    const Vec2 half = Vec2{1, 1} * (pixelsPerUnit / 2.0F);
    const Area tile{centre - half, centre + half};
    floor = floor.value_or(tile).joined(tile);
  }
  return floor;
}

Vec2 leanFrom(Vec2 hero, Vec2 aim, const std::optional<Area>& boss,
              const CameraSettings& settings) {
  const Vec2 toAim = toPixels(aim * settings.lean);
  const Vec2 wanted = boss ? boss->joined({hero, hero}).centre() - hero + toAim / 3 : toAim;
  const auto most = [](float view, float room) {
    return std::max(view / 2 - room * pixelsPerUnit, 0.0F);
  };
  const Margin& room = settings.heroRoom;
  return {std::clamp(wanted.x, -most(canvasWidth, room.sides), most(canvasWidth, room.sides)),
          std::clamp(wanted.y, -most(canvasHeight, room.bottom), most(canvasHeight, room.top))};
}

Vec2 keepToRoom(Vec2 wanted, const Area& floor, Margin margin) {
  const Vec2 topLeft = floor.from + toPixels({-margin.sides, margin.top});
  const Vec2 bottomRight = floor.to + toPixels({margin.sides, -margin.bottom});
  return whole({keepWithin(wanted.x, topLeft.x, bottomRight.x, canvasWidth),
                keepWithin(wanted.y, topLeft.y, bottomRight.y, canvasHeight)});
}

void Camera::shake(const ShakeCamera& shake) {
  if (!sane(shake.strength, shake.seconds) || shake.seconds <= 0) return;
  constexpr float strongest = 4;
  const float pixels = std::min(shake.strength, strongest) * settings_.shake * pixelsPerUnit;
  if (pixels > shake_.strength()) shake_ = {pixels, shake.seconds, shake.seconds};
}

View Camera::follow(const CameraFocus& focus, Vec2 anchor, std::optional<Area> room,
                    float seconds) {
  const Vec2 target = toPixels(anchor + xy(focus));
  const bool same =
      focus.entity == focus_.entity && focus.tag == focus_.tag && xy(focus) == xy(focus_);
  const bool jumped = same && distance(target, target_) > settings_.cutDistance * pixelsPerUnit;
  if (cutting_ || jumped || !sane(focus.seconds) || focus.seconds < 1e-3F) {
    lag_ = {};
    centre_ = whole(target);
  } else {
    if (!same) {
      // Set out from what is on screen, which the room's edge may have held back.
      centre_ = shown_ - whole(lean_);
      lag_ = centre_ - target;
      target_ = target;
    }
    ease(target, focus.seconds, seconds);
  }
  lean_ =
      lerp(lean_, wantedLean_, cutting_ ? 1 : -std::expm1(-3 * seconds / settings_.leanSeconds));
  target_ = target;
  focus_ = focus;
  cutting_ = false;
  return view(room, seconds);
}

View Camera::rest(std::optional<Area> room, float seconds) {
  if (cutting_ && room) centre_ = whole(room->centre());
  return view(room, seconds);
}

// The lag is integrated exactly and rounded apart from the target. At a steady speed it is then
// constant whatever the frame times, and the followed sprite stays on one pixel of the screen.
void Camera::ease(Vec2 target, float easeSeconds, float seconds) {
  const float spans = std::max(3 * seconds / easeSeconds, 1e-6F);
  const float closed = -std::expm1(-spans);
  const Vec2 moved = target - target_;
  const Vec2 lag = lag_ * (1 - closed) - moved * (closed / spans);
  const Vec2 heading = moved + (lag - lag_);
  const Vec2 centre = whole(target) + whole(lag);
  centre_ = {onward(centre_.x, centre.x, heading.x), onward(centre_.y, centre.y, heading.y)};
  lag_ = lag;
}

View Camera::view(std::optional<Area> room, float seconds) {
  shown_ = centre_ + whole(lean_);
  if (room) shown_ = keepToRoom(shown_, *room, settings_.margin);
  const Vec2 jolt = Vec2{std::cos(shake_.left * 97), std::sin(shake_.left * 71 + 1)};
  const Vec2 shaken = shown_ + whole(jolt * shake_.strength());
  shake_.left = std::max(shake_.left - seconds, 0.0F);
  return {shaken - canvasSize / 2};
}

} // namespace kata::display
