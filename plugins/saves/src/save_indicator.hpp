#pragma once

#include "settings.hpp"

#include <kata/canvas.hpp>

namespace kata::saves {

/// The coin in a corner of the screen: for a moment after a save, and for as long as saving fails.
class SaveIndicator {
public:
  SaveIndicator(Context& game, const IndicatorSettings& settings);

  void saved() { left_ = toTicks(settings_.seconds); }
  void tick(bool failing);

private:
  void draw(bool failing);

  Bus& bus_;
  const IndicatorSettings& settings_;
  Canvas canvas_;
  Ticks left_ = 0;
};

} // namespace kata::saves
