#pragma once

#include "blows/areas.hpp"
#include "blows/health.hpp"
#include "settings.hpp"

#include <kata/events/projectiles.hpp>

namespace kata::combat {

struct Shot {
  LaunchProjectile flight; ///< its place, direction and range are kept up to date
  Ticks age = 0;
  std::vector<Entity> touching;
  std::vector<Entity> struck; ///< things, each of which it strikes once
  float wholeRange = 0;
  Entity landing; ///< of one that is lobbed: it has no position, so its mark stays put
};
KATA_STRUCT(Shot, (flight, age, touching, struck, wholeRange, landing));

/// How far along a step, from 0 to 1, a point first comes within `reach` of `centre`.
std::optional<float> firstTouch(Vec2 from, Vec2 step, Vec2 centre, float reach);

/// Projectiles in flight. Each step is swept, so that no speed takes one through anything.
class Shots {
public:
  /// So that shots which launch shots cannot multiply for ever.
  static constexpr std::size_t mostInFlight = 4096;

  Shots(Context& game, const Settings& settings, Senses& senses, const Health& health,
        Areas& areas);

  void launch(const LaunchProjectile& request);
  void tick();
  void forget(Entity entity);
  void removeAll();

private:
  struct Touch {
    float along;
    Entity entity;
  };

  void launchOne(LaunchProjectile request);
  /// These return whether it flies on.
  bool fly(Shot& shot);
  bool soar(Shot& shot);
  void steer(LaunchProjectile& flight) const;
  std::vector<Touch> touches(const LaunchProjectile& flight, Vec2 step);
  /// Returns the first that it cannot pass through, if any.
  const Touch* pierce(Shot& shot, const std::vector<Touch>& touched);
  void strikeThings(Shot& shot, Vec2 step);
  void bounce(LaunchProjectile& flight) const;
  void hurt(const LaunchProjectile& flight, Entity target);
  void end(const LaunchProjectile& flight, Entity target);
  void place(const LaunchProjectile& flight);
  void show(const LaunchProjectile& flight, float height = 0);

  Bus& bus_;
  const Settings& settings_;
  Senses& senses_;
  const Health& health_;
  Areas& areas_;
  std::map<Entity, Shot> shots_;
  /// The same, which is far quicker to walk. It is out of date while it is the shorter.
  std::vector<std::pair<Entity, Shot*>> inOrder_;
};

} // namespace kata::combat
