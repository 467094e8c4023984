#pragma once

#include <kata/events/physics.hpp>

#include <box2d/box2d.h>

namespace kata::physics {

inline b2Vec2 toBox2d(Vec2 v) {
  return {v.x, v.y};
}

/// Whether Box2D can take this as a place or a movement. False for what is not a number.
inline bool isSane(Vec2 v) {
  constexpr float limit = 1e5F;
  return std::abs(v.x) <= limit && std::abs(v.y) <= limit;
}

inline Vec2 limited(Vec2 v, float most) {
  return dot(v, v) > most * most ? normalized(v) * most : v;
}

/// An entity's body in the Box2D world.
struct Solid {
  Entity entity;
  b2Body* body = nullptr;
  float radius = 0;
  float mass = 1;
  bool fixed = false;
  bool reportsContacts = false;

  Vec2 wanted;
  float speedFactor = 1;
  Vec2 push; ///< the way that it has still to be carried

  Vec2 position; ///< as last published
  Vec2 velocity;
  Vec2 stride; ///< how far it means to walk in this step

  Name layer;
  std::vector<Name> passesThrough;
  std::vector<Entity> touching; ///< sorted; no entity stands for the walls
};

inline bool collide(const Solid& a, const Solid& b) {
  return !List<Name>(a.passesThrough).contains(b.layer) &&
         !List<Name>(b.passesThrough).contains(a.layer);
}

/// Null for the walls.
inline Solid* solidOf(b2Fixture* fixture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D keeps user data as an integer.
  return reinterpret_cast<Solid*>(fixture->GetUserData().pointer);
}

} // namespace kata::physics
