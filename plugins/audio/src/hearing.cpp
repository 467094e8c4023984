#include "hearing.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>

#include <algorithm>

namespace kata::audio {
namespace {

constexpr Vec2 halfView{0.5F * canvasWidth / pixelsPerUnit, 0.5F * canvasHeight / pixelsPerUnit};

float keepWithin(float focus, float tiles, float half) {
  const float middle = (tiles - 1) / 2;
  const float play = std::max(tiles / 2 - half, 0.0F);
  return std::clamp(focus, middle - play, middle + play);
}

} // namespace

Bearing bearingOf(Vec2 offset, const HearingSettings& settings) {
  if (!isFinite(offset)) return {};
  const float beyond = std::max(length(offset) - settings.near, 0.0F);
  return {settings.pan * std::clamp(offset.x / halfView.x, -1.0F, 1.0F),
          std::exp2(-beyond / settings.halving)};
}

Vec2 viewWithin(Vec2 focus, Vec2 room) {
  return {keepWithin(focus.x, room.x, halfView.x), keepWithin(focus.y, room.y, halfView.y)};
}

std::optional<Vec2> middleOfView(const Bus& bus) {
  const CameraFocus* chosen = nullptr;
  for (const CameraFocus& focus : bus.all<CameraFocus>())
    if (!chosen || focus.priority >= chosen->priority) chosen = &focus;
  if (!chosen) return std::nullopt;
  const auto* anchor = bus.get<Position>(chosen->entity);
  const Vec2 focus = xy(*chosen) + (anchor ? xy(*anchor) : Vec2{});
  const RoomGrid* room = bus.all<RoomGrid>().first();
  if (!room) return focus;
  return viewWithin(focus, {static_cast<float>(room->width), static_cast<float>(room->height)});
}

} // namespace kata::audio
