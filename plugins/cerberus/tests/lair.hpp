#pragma once

#include <cerberus/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gtest/gtest.h>

namespace kata::cerberus {

inline constexpr Vec2 anchor{12, 12};
inline constexpr Vec2 leftHead = anchor + Vec2{-0.4375F, 0.23F};
inline constexpr Vec2 rightHead = anchor + Vec2{0.4375F, 0.23F};
inline constexpr Vec2 farAway{23, 1};

/// Settings that leave it one attack, or none.
inline const std::string mistOnly = "speed: 0, bite: {range: 0}, fireball: {range: 0}";
inline const std::string biteOnly = "speed: 0, mist: {range: 0}, fireball: {range: 0}";
inline const std::string fireOnly = "speed: 0, mist: {range: 0}, bite: {range: 0}";
inline const std::string harmless = "mist: {range: 0}, bite: {range: 0}, fireball: {range: 0}";

inline std::string hall() {
  std::string yaml = "layout: |\n";
  for (int row = 0; row < 25; ++row) yaml += "  " + std::string(25, '.') + '\n';
  return yaml;
}

/// The real libraries, a hound at `anchor`, and a sturdy human with no body, who stays where put.
/// The hound has lived one tick.
class Lair : public TestGame {
public:
  explicit Lair(Vec2 heroAt, const std::string& settings = "", const std::string& with = "")
      : TestGame({.plugins = {"cerberus"},
                  .settings = "cerberus: {" + settings + "}",
                  .room = hall(),
                  .documents = {{"rooms/elsewhere.yaml", hall()}}}),
        hero(mint()) {
    publish(Fighter{hero, "human", 1000, 0.3F});
    put(heroAt);
    tick();
    forget();
    const CerberusAssembled heads = hound(anchor, with);
    left = heads.left;
    middle = heads.middle;
    right = heads.right;
    born_ = seen<CerberusAssembled>().at(0).atTick;
  }

  CerberusAssembled hound(Vec2 at, const std::string& with = "") {
    publish(SpawnEntity{mint(), "cerberus", at.x, at.y, {}, {with}});
    tick();
    return seen<CerberusAssembled>().back();
  }

  void put(Vec2 at) { publish(Position{hero, at.x, at.y}); }
  void kill(Entity entity) { publish(SetHealth{entity, 0}); }
  float harm() { return 1000 - health(hero); }
  bool misted() { return !all<Modifier>(hero).empty(); }

  /// When each such event happened, in ticks from the spawn.
  template <Event E>
  std::vector<Ticks> times() {
    std::vector<Ticks> ticks;
    for (const auto& event : seen<E>()) ticks.push_back(event.atTick - born_);
    return ticks;
  }

  std::string animation(Entity entity, Name tag = {}) {
    const auto* sprite = get<Sprite>(entity, tag);
    return sprite ? sprite->animation.str() : "";
  }
  bool shows(Name animation) {
    for (const Sprite& sprite : all<Sprite>())
      if (sprite.animation == animation) return true;
    return false;
  }

  const Entity hero;
  Entity left;
  Entity middle;
  Entity right;

private:
  Ticks born_ = 0;
};

using Times = std::vector<Ticks>;

inline testing::AssertionResult isNear(Vec2 found, Vec2 expected, float within = 0.01F) {
  if (distance(found, expected) <= within) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "expected (" << expected.x << ", " << expected.y
                                     << "), found (" << found.x << ", " << found.y << ")";
}

} // namespace kata::cerberus
