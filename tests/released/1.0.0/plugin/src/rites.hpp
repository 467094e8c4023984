#pragma once

#include "progress.hpp"

#include <kata/conditions.hpp>
#include <kata/events/effects.hpp>
#include <kata/scripted.hpp>

namespace lampad {

struct Blessing {
  Stat stat = Stat::MOVE_SPEED;
  float factor = 1;

  static constexpr std::array rules{required("stat"), positive("factor")};
};
KATA_STRUCT(Blessing, (stat, factor));

/// A file of `rites/`.
struct Rite {
  int quenched = 1;
  When when;
  std::optional<Blessing> blessing;
  std::vector<Node> publish;
  Node source;

  static constexpr std::array rules{atLeast("quenched", 1)};
};
KATA_STRUCT(Rite, (quenched, when, blessing, publish));

/// Performs each rite once it is earned, and keeps the blessings of those performed on the player.
class Rites {
public:
  Rites(Context& game, Progress& progress);

  void load();
  void performEarned();
  void bless(Entity player) const;

private:
  Context& game_;
  Progress& progress_;
  Conditions conditions_;
  ScriptedEvents scripted_;
  std::map<Name, Rite> rites_;
};

} // namespace lampad
