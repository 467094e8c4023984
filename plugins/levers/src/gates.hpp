#pragma once

#include "settings.hpp"

#include <kata/spawns.hpp>

namespace kata::levers {

struct Gate {
  When opensWhen;
  std::map<Entity, Vec2> bars; ///< one for each tile
  bool sideOn = false;         ///< it runs from south to north
  std::optional<bool> open;    ///< nothing until it is first shown
};
KATA_STRUCT(Gate, (opensWhen, bars, sideOn, open));

/// Bars that sink into the floor while a condition holds. Shots pass between them.
class Gates {
public:
  Gates(Context& game, Senses& senses, const Settings& settings);

  void spawn(const SpawnEntity& request);
  void settle();
  void forget(Entity entity) { gates_.erase(entity); }
  void removeAll();

private:
  bool isOccupied(const Gate& gate);
  void move(Entity entity, Gate& gate, bool open);

  Context& game_;
  Bus& bus_;
  Senses& senses_;
  const Settings& settings_;
  Conditions conditions_;
  std::map<Entity, Gate> gates_;
};

} // namespace kata::levers
