#pragma once

#include "run/descent.hpp"

#include <kata/events/combat.hpp>

namespace kata::descent {

/// Sums a run's damage by its source, and keeps the hero's wounds in the save.
class Tally {
public:
  explicit Tally(Descent& descent);

  /// What last hurt the hero, as a player would say it.
  const std::string& lastHarm() const { return lastHarm_; }

private:
  void note(const DamageTaken& blow);
  std::string meansOf(const DamageTaken& blow) const;
  std::string dealerOf(const DamageTaken& blow) const;
  std::string sourceCalled(Name id) const;
  void followHealth();

  Descent& it_;
  std::string lastHarm_;
  int settling_ = 0; ///< ticks for which a loaded hero's maximum may still be changing
};

} // namespace kata::descent
