#pragma once

#include "settings.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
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
    game.memory.transient("fought", fought_);
    game.bus.on<EntityDied>([this, &senses](const EntityDied& e) {
      if (e.entity == senses.player()) deaths_ = std::min(deaths_ + 1, easing_.mostDeaths);
    });
    // A room that is empty or already beaten is cleared too, as it is entered.
    game.bus.on<RoomEntered>([this](const RoomEntered&) { fought_ = false; });
    game.bus.on<RoomHold>([this](const RoomHold&) { fought_ = true; });
    game.bus.on<RoomCleared>([this](const RoomCleared&) {
      if (fought_) deaths_ = 0;
    });
    game.bus.on<GameStarted>([this](const GameStarted& e) {
      if (e.sections.empty()) deaths_ = 0;
    });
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
  int deaths_ = 0;      ///< since a fight was last won
  bool fought_ = false; ///< something has held this room
};

} // namespace kata::combat
