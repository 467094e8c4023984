#pragma once

#include "crowd.hpp"
#include "heaps.hpp"
#include "settings.hpp"
#include "solid.hpp"

#include <kata/context.hpp>
#include <kata/senses.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

namespace kata::physics {

/// The Box2D world, kept in step with what is retained.
class Bodies {
public:
  Bodies(Context& game, const Settings& settings);

  /// Makes, changes or destroys the entity's body to match its newest `Body`.
  void refresh(Entity entity);
  void refreshVelocity(Entity entity);
  void steer(const Velocity& velocity);
  void refreshSpeedFactor(Entity entity);
  void wallsChanged() {
    wallsStale_ = true;
    heaps_.forget();
  }

  void move(const MoveEntity& request);
  void push(const PushEntity& request);
  void step();

private:
  struct Layers : b2ContactFilter {
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
  };

  Solid* find(Entity entity);
  Solid* create(const Body& body);
  void shape(Solid& solid, const Body& body);
  void destroy(Solid& solid);
  void buildWalls(const Grid& grid);
  void launch(Solid& solid) const;
  void land(Solid& solid, const Grid& grid);
  void place(Solid& solid, Vec2 at);
  void reportContacts(Solid& solid, std::vector<Entity> touching);

  Context& game_;
  Settings settings_;
  Senses senses_;
  Layers layers_;
  b2World world_{{0, 0}};
  b2Body* walls_ = nullptr;
  bool wallsStale_ = true;
  Crowd crowd_;
  Heaps heaps_;
  boost::unordered_flat_map<KataEntity, std::unique_ptr<Solid>> byEntity_;
  std::vector<Solid*> solids_; // sorted by entity
};

} // namespace kata::physics
