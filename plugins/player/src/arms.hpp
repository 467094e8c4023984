#pragma once

#include "progress.hpp"
#include "settings.hpp"

namespace kata::player {

/// Which of the game's weapons the hero has, and which is in its hand.
class Arms {
public:
  Arms(Context& game, const Settings& settings, Progress& progress);

  bool has(const Weapon& weapon) const;
  /// Empty for a hero who has none. A save may name one that this game lacks.
  Name inHand() const;

  void grant(Entity hero, Name id, bool granted);
  void equip(Entity hero, Name id);
  void equipNext(Entity hero);

private:
  /// Warns if the game has none of that name.
  const Weapon* asked(Name id) const;

  Context& game_;
  const Settings& settings_;
  Progress& progress_;
};

} // namespace kata::player
