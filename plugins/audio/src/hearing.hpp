#pragma once
// Where a sound seems to come from.

#include "settings.hpp"

#include <kata/math.hpp>

namespace kata::audio {

struct Bearing {
  float pan = 0; ///< from -1, left, to 1
  float gain = 1;
};

/// Of a sound at this offset from the middle of the view.
Bearing bearingOf(Vec2 offset, const HearingSettings& settings);

/// The middle of a view that looks at `focus` and keeps to a room of so many tiles.
Vec2 viewWithin(Vec2 focus, Vec2 room);

/// Reads CameraFocus, Position and RoomGrid. Nothing if the view follows nothing.
std::optional<Vec2> middleOfView(const Bus& bus);

} // namespace kata::audio
