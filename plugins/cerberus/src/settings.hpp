#pragma once
// plugin.yaml explains these.

#include <kata/context.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/variants.hpp>

namespace kata::cerberus {

inline constexpr auto kind = "cerberus";

struct HeadSettings {
  float radius = 1;
  std::string label;
  Color glow;

  static constexpr std::array rules{between("radius", 0.05, 8), forPlayers("label", 16)};
};
KATA_STRUCT(HeadSettings, (radius, label, glow));

struct SideHeadSettings : HeadSettings {
  Vec2 offset;
};
KATA_STRUCT_EXTENDS(SideHeadSettings, HeadSettings, (offset));

struct HeadsSettings {
  SideHeadSettings left;
  HeadSettings middle;
  SideHeadSettings right;
};
KATA_STRUCT(HeadsSettings, (left, middle, right));

struct MistSettings {
  float range = 0;
  float radius = 1;
  float seconds = 1;
  float cooldown = 0;
  float speedFactor = 1;
  float damageFactor = 1;
  Color fill;
  Color outline;
  Color glow;
  float fadeTime = 1;
  Name sound;

  static constexpr std::array rules{atLeast("range", 0),       between("radius", 0.1, 20),
                                    positive("seconds"),       atLeast("cooldown", 0),
                                    atLeast("speedFactor", 0), atLeast("damageFactor", 0),
                                    positive("fadeTime")};
};
KATA_STRUCT(MistSettings, (range, radius, seconds, cooldown, speedFactor, damageFactor, fill,
                           outline, glow, fadeTime, sound));

struct BiteSettings {
  float range = 0;
  float windup = 0;
  float seconds = 1;
  float speed = 0;
  float cooldown = 0;
  float reach = 1;
  float knockback = 0;
  Color fill;
  Color outline;
  Name windupSound;
  Name sound;

  static constexpr std::array rules{atLeast("range", 0),          atLeast("windup", 0),
                                    between("seconds", 0.01, 60), between("speed", 0, 100),
                                    atLeast("cooldown", 0),       between("reach", 0.1, 20),
                                    between("knockback", 0, 20)};
};
KATA_STRUCT(BiteSettings, (range, windup, seconds, speed, cooldown, reach, knockback, fill, outline,
                           windupSound, sound));

struct FireballSettings {
  float range = 0;
  float cooldown = 0;
  float damageShare = 0;
  float speed = 1;
  float turnRate = 0;
  float travel = 1;
  float seconds = 1;
  float radius = 0;
  Name damageType;
  ProjectileLook look;
  Name sound;

  static constexpr std::array rules{
      atLeast("range", 0),        atLeast("cooldown", 0),  atLeast("damageShare", 0),
      between("speed", 0.1, 100), atLeast("turnRate", 0),  between("travel", 0.1, 1000),
      positive("seconds"),        between("radius", 0, 8), dealsDamageType};
};
KATA_STRUCT(FireballSettings, (range, cooldown, damageShare, speed, turnRate, travel, seconds,
                               radius, damageType, look, sound));

struct RockfallSettings {
  float warning = 1;
  float radius = 1;
  float damage = 0;
  float fallTime = 1;
  float height = 0;
  float shake = 0;
  int chips = 0;
  Color chipColor;
  Name sound;

  static constexpr std::array rules{between("warning", 0.1, 60), between("radius", 0.1, 20),
                                    atLeast("damage", 0),        between("fallTime", 0.05, 60),
                                    between("height", 0, 100),   between("shake", 0, 2),
                                    between("chips", 0, 200)};
};
KATA_STRUCT(RockfallSettings,
            (warning, radius, damage, fallTime, height, shake, chips, chipColor, sound));

struct ChainSettings {
  Vec2 offset;
  float slack = 0;
  float spacing = 1;

  static constexpr std::array rules{between("slack", 0, 100), between("spacing", 0.05, 8)};
};
KATA_STRUCT(ChainSettings, (offset, slack, spacing));

struct EntranceSettings {
  float roarAfter = 0;
  float cameraTime = 0;
  float cameraEase = 0;
  int cameraPriority = 0;
  float seconds = 0;
  std::string subtitle;

  static constexpr std::array rules{atLeast("roarAfter", 0), atLeast("cameraTime", 0),
                                    atLeast("cameraEase", 0), atLeast("seconds", 0),
                                    forPlayers("subtitle")};
};
KATA_STRUCT(EntranceSettings,
            (roarAfter, cameraTime, cameraEase, cameraPriority, seconds, subtitle));

struct DeathSettings {
  float headTime = 1;
  float seconds = 1;
  float shake = 0;
  Color embers;
  Color glow;
  Name headSound;
  Name sound;

  static constexpr std::array rules{positive("headTime"), positive("seconds"), atLeast("shake", 0)};
};
KATA_STRUCT(DeathSettings, (headTime, seconds, shake, embers, glow, headSound, sound));

struct RoarSettings {
  float seconds = 1;
  float shake = 0;
  Name sound;

  static constexpr std::array rules{positive("seconds"), atLeast("shake", 0)};
};
KATA_STRUCT(RoarSettings, (seconds, shake, sound));

struct LookSettings {
  Name image;
  Name effects;
  float hurtTime = 1;
  float castTime = 1;
  float leap = 0;
  float glowRadius = 0;
  Color auraGlow;
  Color frozenTint;

  static constexpr std::array rules{required("image"),    required("effects"),
                                    positive("hurtTime"), positive("castTime"),
                                    atLeast("leap", 0),   atLeast("glowRadius", 0)};
};
KATA_STRUCT(LookSettings,
            (image, effects, hurtTime, castTime, leap, glowRadius, auraGlow, frozenTint));

struct Settings : Traits {
  float health = 1;
  float baseAttack = 0;
  float speed = 0;
  float sideHealthShare = 1;
  float enrageShare = 0;
  std::vector<float> phasesAt;
  float tetherRadius = 0;
  float closeTo = 0;
  float radius = 1;
  float mass = 1;
  Name faction;
  Name hunts;
  HeadsSettings heads;
  MistSettings mist;
  BiteSettings bite;
  FireballSettings fireball;
  RockfallSettings rockfall;
  ChainSettings chain;
  EntranceSettings entrance;
  DeathSettings death;
  std::string title;
  Name music;
  int musicPriority = 0;
  RoarSettings roar;
  LookSettings look;

  static constexpr std::array rules{between("health", 0.1, 1e9),
                                    atLeast("baseAttack", 0),
                                    between("speed", 0, 100),
                                    between("sideHealthShare", 0.01, 100),
                                    between("enrageShare", 0, 1),
                                    atLeast("tetherRadius", 0),
                                    atLeast("closeTo", 0),
                                    between("radius", 0.05, 8),
                                    positive("mass"),
                                    forPlayers("title", 36)};
};
KATA_STRUCT_EXTENDS(Settings, Traits,
                    (health, baseAttack, speed, sideHealthShare, enrageShare, tetherRadius, closeTo,
                     radius, mass, faction, hunts, heads, mist, bite, fireball, rockfall, chain,
                     entrance, death, title, music, musicPriority, roar, look, phasesAt));

/// A spawn's `with`.
struct Placement {
  std::optional<Vec2> wallAnchor;
  bool entrance = false;
  float toss = 0;                        ///< a bite also flings its prey this far aside
  std::optional<float> fireballTurnRate; ///< in place of the setting
  Effect fireballEffect = Effect::NONE;
  float rockfall = 0; ///< seconds between stones once it is enraged; 0 for none

  static constexpr std::array rules{between("toss", 0, 10), atLeast("fireballTurnRate", 0),
                                    between("rockfall", 0, 3600)};
};
KATA_STRUCT(Placement, (wallAnchor, entrance, toss, fireballTurnRate, fireballEffect, rockfall));

} // namespace kata::cerberus
