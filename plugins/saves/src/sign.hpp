#pragma once

#include "settings.hpp"

#include <kata/context.hpp>

namespace kata::saves {

/// The coin in a corner of the screen: for a moment after a save, and for as long as saving fails.
class Sign {
public:
  Sign(Context& game, const SignSettings& settings);

  void saved() { left_ = toTicks(settings_.seconds); }
  void tick(bool failing);

private:
  Bus& bus_;
  const SignSettings& settings_;
  Ticks left_ = 0;
  bool shown_ = false;
};

} // namespace kata::saves
