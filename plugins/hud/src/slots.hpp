#pragma once

#include "layout.hpp"

#include <kata/atlas.hpp>
#include <kata/controls.hpp>
#include <kata/events/hud.hpp>

namespace kata::hud {

/// The things that the player can use, from the bottom left corner, in as many rows as they need.
class Slots {
public:
  Slots(Context& game, const Colors& colors, const KeyNames& keys);

  /// `edge` is the rightmost x that is free.
  Taken paint(Canvas& canvas, int edge);

private:
  void paintSlot(Canvas& canvas, const std::string& tag, const HudSlot& slot, Rect place);
  Rect iconPlace(const HudSlot& slot, Rect room);

  Bus& bus_;
  const Colors& colors_;
  const KeyNames& keys_;
  Images images_;
};

} // namespace kata::hud
