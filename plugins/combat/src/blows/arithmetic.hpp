#pragma once

#include "blows/charges.hpp"
#include "blows/difficulty.hpp"
#include "settings.hpp"

#include <kata/events/combat.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

struct Verdict {
  float amount = 0;
  bool critical = false;
  std::optional<Name> blockedBy; ///< the modifier's tag
};

/// Works out what modifiers make of a blow, rolling their chances and spending their charges: the
/// dealer's adds, its factors and a critical hit, the target's factors and the difficulty, the
/// target's adds, and then blocks.
class Arithmetic {
public:
  Arithmetic(Context& game, const Settings& settings, const Senses& senses,
             const Difficulty& difficulty, Charges& charges);

  Verdict judge(const DealDamage& blow);

private:
  using Modifiers = std::vector<HeldModifier>;

  void choose(Entity bearer, Stat stat, const DealDamage& blow, Modifiers& chosen);
  bool faces(const Modifier& modifier, const DealDamage& blow) const;
  void add(const Modifiers& modifiers);
  void multiply(const Modifiers& modifiers);
  void multiply(float factor, const char* why);
  bool rollCritical(const DealDamage& blow);
  std::optional<Name> block();
  void note(const HeldModifier& held, std::string_view what);

  Context& game_;
  const Settings& settings_;
  const Senses& senses_;
  const Difficulty& difficulty_;
  Charges& charges_;

  // Of the blow in hand
  double amount_ = 0;
  Modifiers dealt_;
  Modifiers taken_;
  bool watched_ = false;
  std::vector<std::string> steps_;
};

} // namespace kata::combat
