#pragma once

#include "settings.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/rooms.hpp>
#include <kata/senses.hpp>

#include <cmath>

namespace kata::combat {

/// What multiplies all damage to the hero: the player's two choices, and how hard a time they are
/// having.
class Difficulty {
public:
  Difficulty(Context& game, const Senses& senses, const Settings& settings)
      : level_(game, "difficulty", settings.difficulty),
        assist_(game, "damageTaken", settings.damageAssist), easing_(settings.easing) {
    game.memory.transient("deathsInARow", deaths_);
    game.bus.on<EntityDied>([this, &senses](const EntityDied& e) {
      if (e.entity == senses.player()) deaths_ = std::min(deaths_ + 1, easing_.mostDeaths);
    });
    game.bus.on<RoomCleared>([this](const RoomCleared&) { deaths_ = 0; });
  }

  void offer() const {
    level_.offer();
    assist_.offer();
  }

  float level() const {
    const auto& chosen = level_.chosen();
    const bool eases = List<Name>(easing_.levels).contains(chosen.id);
    return chosen.value * (eases ? std::pow(easing_.factor, static_cast<float>(deaths_)) : 1);
  }
  float assist() const { return assist_.chosen().value; }

private:
  OfferedOption level_;
  OfferedOption assist_;
  const EasingSettings& easing_;
  int deaths_ = 0; ///< since a room was last cleared
};

} // namespace kata::combat
