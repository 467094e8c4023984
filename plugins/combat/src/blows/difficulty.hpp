#pragma once

#include "settings.hpp"

namespace kata::combat {

/// The player's two choices that multiply all damage to the hero.
struct Difficulty {
  Difficulty(Context& game, const Settings& settings)
      : level(game, "difficulty", settings.difficulty),
        assist(game, "damageTaken", settings.damageAssist) {}

  void offer() const {
    level.offer();
    assist.offer();
  }

  OfferedOption level;
  OfferedOption assist;
};

} // namespace kata::combat
