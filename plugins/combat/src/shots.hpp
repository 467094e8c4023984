#pragma once

#include "health.hpp"
#include "settings.hpp"

#include <kata/events/projectiles.hpp>

namespace kata::combat {

struct Shot {
  LaunchProjectile flight; ///< its place, direction and range are kept up to date
  Ticks age = 0;
  std::vector<Entity> touching;
};
KATA_STRUCT(Shot, (flight, age, touching));

/// How far along a step, from 0 to 1, a point first comes within `reach` of `centre`.
std::optional<float> firstTouch(Vec2 from, Vec2 step, Vec2 centre, float reach);

/// Projectiles in flight. Each step is swept, so that no speed takes one through anything.
class Shots {
public:
  Shots(Context& game, const Settings& settings, Senses& senses, const Health& health);

  void launch(LaunchProjectile request);
  void tick();
  void forget(Entity entity) { shots_.erase(entity); }
  void removeAll();

private:
  struct Touch {
    float along;
    Entity entity;
  };

  /// Returns whether it flies on.
  bool fly(Shot& shot);
  void steer(LaunchProjectile& flight) const;
  std::vector<Touch> touches(const LaunchProjectile& flight, Vec2 step);
  void pierce(Shot& shot, const std::vector<Touch>& touched);
  void hurt(const LaunchProjectile& flight, Entity target);
  void end(const LaunchProjectile& flight, Entity target);
  void place(const LaunchProjectile& flight);
  void show(const LaunchProjectile& flight);

  Bus& bus_;
  const Settings& settings_;
  Senses& senses_;
  const Health& health_;
  std::map<Entity, Shot> shots_;
};

} // namespace kata::combat
