#pragma once

#include <kata/context.hpp>
#include <kata/senses.hpp>

namespace kata::bosses {

inline constexpr auto demonKind = "demon";
inline constexpr auto slimeyBoyKind = "slimeyBoy";

/// Sets `defeated.demon` once a Demon has fallen in this room and no boss is left in it.
class Victory {
public:
  Victory(Context& game, const Senses& senses);

  void demonFell() { demonFell_ = true; }
  void slimeyBoyDied();

private:
  Bus& bus_;
  const Senses& senses_;
  bool demonFell_ = false;
};

} // namespace kata::bosses
