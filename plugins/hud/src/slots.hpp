#pragma once

#include "painter.hpp"

#include <kata/atlas.hpp>
#include <kata/controls.hpp>
#include <kata/events/hud.hpp>

namespace kata::hud {

/// The things that the player can use, from the bottom left corner, in as many rows as they need.
class Slots {
public:
  Slots(Context& game, const KeyNames& keys);

  /// `edge` is the rightmost x that is free.
  Taken paint(Painter& painter, int edge);

private:
  void paintSlot(Painter& painter, const std::string& tag, const HudSlot& slot, Rect place);
  Rect iconPlace(const HudSlot& slot, Rect room);

  Bus& bus_;
  const KeyNames& keys_;
  Images images_;
};

} // namespace kata::hud
