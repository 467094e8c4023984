#pragma once
// plugin.yaml gives the values and explains them.

#include "fight_effects.hpp"

#include <kata/events/projectiles.hpp>
#include <kata/traits.hpp>

namespace kata::bosses {

struct HealingSettings {
  float amount = 0;
  float interval = 1;

  static constexpr std::array rules{atLeast("amount", 0), atLeast("interval", 0.1)};
};
KATA_STRUCT(HealingSettings, (amount, interval));

struct WalkSettings {
  float beyond = 0;
  float closeTo = 0;
  float longest = 0;

  static constexpr std::array rules{atLeast("beyond", 0), atLeast("closeTo", 0),
                                    atLeast("longest", 0)};
};
KATA_STRUCT(WalkSettings, (beyond, closeTo, longest));

struct JumpSettings {
  float distance = 0;
  float windup = 0;
  float flightTime = 1;
  float height = 0;

  static constexpr std::array rules{between("distance", 0, 100), between("windup", 0, 60),
                                    between("flightTime", 0.05, 60), between("height", 0, 20)};
};
KATA_STRUCT(JumpSettings, (distance, windup, flightTime, height));

struct SmashSettings {
  float damage = 0;
  float radius = 0;
  float recovery = 0;

  static constexpr std::array rules{atLeast("damage", 0), between("radius", 0, 100),
                                    atLeast("recovery", 0)};
};
KATA_STRUCT(SmashSettings, (damage, radius, recovery));

struct CleaveSettings {
  float damage = 0;
  float knockback = 0;
  float windup = 0;
  float recovery = 0;

  static constexpr std::array rules{atLeast("damage", 0), between("knockback", 0, 20),
                                    atLeast("windup", 0), atLeast("recovery", 0)};
};
KATA_STRUCT(CleaveSettings, (damage, knockback, windup, recovery));

/// The part of the breath that `changeBreathAttack` replaces.
struct Breath {
  int count = 1;
  Effect effect = Effect::NONE;
  bool aoe = false;

  static constexpr std::array rules{atLeast("count", 1)};
};
KATA_STRUCT(Breath, (count, effect, aoe));

struct BreathSettings : Breath {
  int maxCount = 1;
  float windup = 0;
  float recovery = 0;
  float damage = 0;
  float spread = 0;
  float speed = 1;
  float range = 1;
  float radius = 0;
  float blastRadius = 0;
  Name damageType;
  ProjectileLook look;

  static constexpr std::array rules{dealsDamageType,
                                    between("maxCount", 1, 1000),
                                    atLeast("windup", 0),
                                    atLeast("recovery", 0),
                                    atLeast("damage", 0),
                                    between("spread", 0, 180),
                                    between("speed", 0.1, 100),
                                    between("range", 0.1, 1000),
                                    between("radius", 0, 8),
                                    between("blastRadius", 0, 100)};
};
KATA_STRUCT_EXTENDS(BreathSettings, Breath,
                    (maxCount, windup, recovery, damage, spread, speed, range, radius, blastRadius,
                     damageType, look));

struct DemonLookSettings {
  float fps = 0;
  float shadow = 0;
  Color light;
  float lightRadius = 0;
  Color warningColor;
  Color frozenTint;
  Color hurtFlash;
  float veil = 1;
  int cameraPriority = 0;
  float cameraTime = 0;

  static constexpr std::array rules{between("fps", 0, 60), between("shadow", 0, 8),
                                    between("lightRadius", 0, 100), between("veil", 0, 1),
                                    between("cameraTime", 0, 60)};
};
KATA_STRUCT(DemonLookSettings, (fps, shadow, light, lightRadius, warningColor, frozenTint,
                                hurtFlash, veil, cameraPriority, cameraTime));

struct DemonFlourishes {
  Flourish rise, roar, jump, smash, raise, cleave, inhale, breath, takeHit, cast, heal, death,
      release;
};
KATA_STRUCT(DemonFlourishes, (rise, roar, jump, smash, raise, cleave, inhale, breath, takeHit, cast,
                              heal, death, release));

struct DemonSettings : Traits {
  Name image;
  std::string title;
  std::string subtitle;
  float health = 1;
  float speed = 0;
  float radius = 1;
  float mass = 1;
  Name faction;
  Name hunts;
  float transformTime = 0;
  float restTime = 0;
  float takeHitShare = 0;
  float takeHitTime = 0;
  float castTime = 0;
  float deathTime = 0;
  HealingSettings healing;
  WalkSettings walk;
  JumpSettings jump;
  SmashSettings smash;
  CleaveSettings cleave;
  BreathSettings breath;
  DemonLookSettings look;
  DemonFlourishes flourishes;

  static constexpr std::array rules{required("image"),         positive("health"),
                                    between("speed", 0, 100),  between("radius", 0.05, 8),
                                    positive("mass"),          atLeast("transformTime", 0),
                                    atLeast("restTime", 0),    between("takeHitShare", 0, 1),
                                    atLeast("takeHitTime", 0), atLeast("castTime", 0),
                                    atLeast("deathTime", 0),   forPlayers("title", 36),
                                    forPlayers("subtitle")};
};
KATA_STRUCT_EXTENDS(DemonSettings, Traits,
                    (image, title, subtitle, health, speed, radius, mass, faction, hunts,
                     transformTime, restTime, takeHitShare, takeHitTime, castTime, deathTime,
                     healing, walk, jump, smash, cleave, breath, look, flourishes));

} // namespace kata::bosses
