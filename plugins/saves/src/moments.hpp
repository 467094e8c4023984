#pragma once

#include <kata/bus.hpp>

namespace kata::saves {

/// Knows when a save is due, and when one would do harm.
class Moments {
public:
  explicit Moments(Bus& bus);

  /// Whether to save now. `leaving` is for the title, or for good.
  bool ripe(bool leaving);
  /// All that was due is saved, or belongs to a game that is over.
  void forget() { due_ = Due::NOTHING; }

private:
  /// In rising order of urgency.
  enum class Due { NOTHING, WHEN_FREE, NOW };

  bool playerIsDead();

  Bus& bus_;
  Due due_ = Due::NOTHING;
  bool dead_ = false;
};

} // namespace kata::saves
