#pragma once

#include "attack_turns.hpp"
#include "settings.hpp"
#include "tether.hpp"

#include <kata/senses.hpp>

namespace kata::cerberus {

struct Head {
  Entity entity;
  /// Carries its art. A side head's own position is not a whole number of pixels from the body's,
  /// so art drawn there would tremble against the neck.
  Entity layer;
  bool dead = false;
  float maxHealth = 0; ///< still counts once the entity is gone
  Ticks now = 0;       ///< its own clock, which stops while it is frozen
  Timer cooldown;
  Name gesture;
  Timer gesturing;
};
KATA_STRUCT(Head, (entity, layer, dead, maxHealth, now, cooldown, gesture, gesturing));

struct Mist {
  Entity cloud; ///< none while there is no mist
  Vec2 centre;
  Timer life; ///< on the hound's clock: freezing the head does not prolong it
  std::vector<Entity> inside;
};
KATA_STRUCT(Mist, (cloud, centre, life, inside));

/// The head's cooldown comes between LUNGE and the next WINDUP.
enum class BiteStage { READY, WINDUP, LUNGE };
KATA_ENUM(BiteStage, (READY, WINDUP, LUNGE));

struct Bite {
  BiteStage stage = BiteStage::READY;
  Timer timer;
  Entity target;
  Vec2 aim; ///< where the lunge ends
  bool landed = false;
};
KATA_STRUCT(Bite, (stage, timer, target, aim, landed));

struct Stone {
  Entity entity; ///< none between two of them
  Vec2 at;
  Timer timer; ///< until it lands, or until the next
};
KATA_STRUCT(Stone, (entity, at, timer));

/// All that is remembered of one Cerberus.
struct Hound {
  Variety variety;
  Head left;
  Head middle;
  Head right;
  Vec2 anchor;
  Placement placement;
  Vec2 velocity;
  Ticks now = 0;
  bool entering = false;
  AttackTurns turns;
  Mist mist;
  Bite bite;
  Stone stone;
  Entity fireballTarget; ///< from the decision to fire until the next step
  int phase = 0;         ///< how many of `phasesAt` have begun

  Entity body() const { return middle.entity; }
  Head& head(Side side) { return side == Side::LEFT ? left : side == Side::RIGHT ? right : middle; }
};
KATA_STRUCT(Hound, (variety, left, middle, right, anchor, velocity, now, entering, placement, turns,
                    mist, bite, stone, fireballTarget, phase));

/// One hound and its world, for the length of a handler.
struct Fight {
  Bus& bus;
  Senses& senses;
  const Settings& settings;
  Hound& hound;

  Tether tether() const { return {hound.anchor, settings.tetherRadius}; }
  Vec2 position(Side side = Side::MIDDLE) const {
    return senses.position(hound.head(side).entity).value_or(hound.anchor);
  }
  const HeadSettings& settingsOf(Side side) const {
    if (side == Side::MIDDLE) return settings.heads.middle;
    return side == Side::LEFT ? settings.heads.left : settings.heads.right;
  }
  bool frozen(Side side) const { return senses.suffers(hound.head(side).entity, Effect::FREEZE); }
  bool able(Side side) const { return !hound.head(side).dead && !frozen(side); }
  std::optional<Neighbour> prey(Side side) const {
    return senses.nearestTarget(position(side), settings.hunts);
  }
  /// Whatever is exactly at a range is within it, whichever way its floats were rounded.
  static constexpr float rounding = 1e-4F;
  static bool within(Vec2 a, Vec2 b, float range) { return distance(a, b) <= range + rounding; }
};

/// The velocity that goes straight to a point at no more than `speed`, and stops on it.
inline Vec2 approach(Vec2 from, Vec2 to, float speed) {
  return normalized(to - from) * std::min(speed, distance(from, to) / tickSeconds);
}

} // namespace kata::cerberus
