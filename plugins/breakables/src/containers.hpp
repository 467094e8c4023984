#pragma once

#include "settings.hpp"

#include <kata/context.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/spawning.hpp>
#include <kata/senses.hpp>

namespace kata::breakables {

/// An urn or a chest. It is no fighter, so nothing aims at it, counts it or shows its health.
struct Container {
  Name kind;
  Vec2 at;
  Name loot;
  std::string place; ///< by which it stays spent
  bool spent = false;
  Ticks breaking = 0; ///< left of its animation

  bool isUrn() const { return kind == "urn"; }
};
KATA_STRUCT(Container, (kind, at, loot, place, spent, breaking));

struct Plunder {
  std::vector<std::string> spent; ///< sorted places
};
KATA_STRUCT(Plunder, (spent));

class Containers {
public:
  Containers(Context& game, const Settings& settings);

  void spawn(const SpawnEntity& request);
  void smash(Entity entity);
  void open(Entity entity);
  /// Ends animations.
  void resolve();
  void settle();
  void forget(Entity entity) { containers_.erase(entity); }
  void forgetRoom(Name roomId);
  void beginGame();

private:
  void spill(Entity entity, Container& container);
  void show(Entity entity, const Container& container);
  bool guarded() const;

  Context& game_;
  Bus& bus_;
  const Settings& settings_;
  Senses senses_;
  std::map<Entity, Container> containers_;
  Plunder plunder_;
};

} // namespace kata::breakables
