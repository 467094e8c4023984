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

Vec2 keepToRoom(Vec2 wanted, Vec2 room, Margin margin) {
  const Vec2 topLeft = toPixels({-0.5F - margin.sides, room.y - 0.5F + margin.top});
  const Vec2 bottomRight = toPixels({room.x - 0.5F + margin.sides, -0.5F - margin.bottom});
  return whole({keepWithin(wanted.x, topLeft.x, bottomRight.x, canvasWidth),
                keepWithin(wanted.y, topLeft.y, bottomRight.y, canvasHeight)});
}

void Camera::shake(const ShakeCamera& shake) {
  if (!sane(shake.strength, shake.seconds) || shake.seconds <= 0) return;
  constexpr float strongest = 4;
  const float pixels = std::min(shake.strength, strongest) * settings_.shake * pixelsPerUnit;
  if (pixels > shake_.strength()) shake_ = {pixels, shake.seconds, shake.seconds};
}

View Camera::follow(const CameraFocus& focus, Vec2 anchor, std::optional<Vec2> room,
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
      centre_ = shown_;
      lag_ = shown_ - target;
      target_ = target;
    }
    ease(target, focus.seconds, seconds);
  }
  target_ = target;
  focus_ = focus;
  cutting_ = false;
  return view(room, seconds);
}

View Camera::rest(std::optional<Vec2> room, float seconds) {
  if (cutting_ && room) centre_ = whole(toPixels((*room - Vec2{1, 1}) / 2));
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

View Camera::view(std::optional<Vec2> room, float seconds) {
  shown_ = room ? keepToRoom(centre_, *room, settings_.margin) : centre_;
  const Vec2 jolt = Vec2{std::cos(shake_.left * 97), std::sin(shake_.left * 71 + 1)};
  const Vec2 shaken = shown_ + whole(jolt * shake_.strength());
  shake_.left = std::max(shake_.left - seconds, 0.0F);
  return {shaken - canvasSize / 2};
}

} // namespace kata::display
