#pragma once

#include "settings.hpp"

#include <kata/context.hpp>
#include <kata/events/screen.hpp>

namespace kata::rooms {

/// The veil that lifts as a room is entered. It counts ticks, so that a pause does not hold it.
class Fade {
public:
  Fade(Context& game, const FadeSettings& settings) : bus_(game.bus), settings_(settings) {
    bus_.publishes<ScreenBox>();
    game.memory.transient("fadeTicksLeft", left_);
  }

  void begin() {
    left_ = toTicks(settings_.seconds);
    show();
  }
  void tick() {
    if (left_ == 0) return;
    --left_;
    show();
  }

private:
  void show() {
    constexpr int order = 100;
    const Name tag("roomFade");
    if (left_ == 0) {
      bus_.withdraw<ScreenBox>(tag);
      return;
    }
    const Color color = settings_.color.faded(toSeconds(left_) / settings_.seconds);
    bus_.retain(ScreenBox{{}, tag, 0, 0, canvasWidth, canvasHeight, color, order});
  }

  Bus& bus_;
  const FadeSettings& settings_;
  Ticks left_ = 0;
};

} // namespace kata::rooms
