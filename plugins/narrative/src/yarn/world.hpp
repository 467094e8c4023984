#pragma once

#include "script/script.hpp"

namespace kata::narrative::yarn {

/// The game, as Yarn sees it. What is compiled keeps a reference to it.
struct World {
  Script& script;
  const Palette& palette;
  const Expression::Facts& facts;
  const Seen& seen;
  std::function<double()> share; ///< draws a number from 0 up to 1
  std::function<std::string(std::string_view action)> keyLabel;

  // These check what only the game can.
  std::function<void(const Effects&)> checkEffects = [](const Effects&) {};
  std::function<void(Node action)> checkAction = [](Node) {};
  std::function<void(Node name)> checkSpeaker = [](Node) {};
};

} // namespace kata::narrative::yarn
