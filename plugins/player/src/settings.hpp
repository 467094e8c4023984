#pragma once
// plugin.yaml says what each setting means.

#include <kata/context.hpp>

namespace kata::player {

struct Slot {
  int order = 0;
  std::string label;
  Name image;
  Name icon;
  Node source;

  static constexpr std::array rules{required("image")};
};
KATA_STRUCT(Slot, (order, label, image, icon));

struct Grip {
  float angle = 0;
  float reach = 0;
  int frame = 0;

  static constexpr std::array rules{between("angle", -360, 360), between("reach", -3, 3),
                                    atLeast("frame", 0)};
};
KATA_STRUCT(Grip, (angle, reach, frame));

struct Shot {
  float speed = 0;
  float radius = 0;
  bool piercing = false;
  Name animation;
  Color glow = transparent;

  static constexpr std::array rules{required("speed"), between("speed", 0.1, 200),
                                    between("radius", 0, 4)};
};
KATA_STRUCT(Shot, (speed, radius, piercing, animation, glow));

struct Attack {
  float windup = 0;
  float recovery = 0;
  float mobility = 1;
  bool steers = false;
  float damage = 0;
  float knockback = 0;
  bool interrupts = false;
  float reach = 0;
  float arc = 0;
  int maxTargets = 0;
  std::optional<Shot> shot;
  float lunge = 0;
  float shake = 0;
  Name trail;
  float trailTime = 0;
  Grip drawn;
  Grip struck;
  Name windupSound;
  Name sound;
  Node source;

  static constexpr std::array rules{
      between("windup", 0, 10),    required("recovery"),      between("recovery", 0.02, 10),
      between("mobility", 0, 1),   required("damage"),        atLeast("damage", 0),
      between("knockback", 0, 12), required("reach"),         between("reach", 0.1, 100),
      between("arc", 0, 360),      atLeast("maxTargets", 0),  between("lunge", -12, 12),
      between("shake", 0, 2),      between("trailTime", 0, 5)};
};
KATA_STRUCT(Attack,
            (windup, recovery, mobility, steers, damage, knockback, interrupts, reach, arc,
             maxTargets, shot, lunge, shake, trail, trailTime, drawn, struck, windupSound, sound));

struct Weapon {
  Name action;
  Slot slot;
  Name image;
  Name animation;
  Grip carried;
  float aimCone = 0;
  float aimMargin = 0;
  Attack quick;
  Attack heavy;
  Name sound;
  Node source;

  static constexpr std::array rules{
      required("action"), required("slot"),           required("image"),          required("quick"),
      required("heavy"),  between("aimCone", 0, 360), between("aimMargin", 0, 20)};
};
KATA_STRUCT(Weapon,
            (action, slot, image, animation, carried, aimCone, aimMargin, quick, heavy, sound));

struct Dash {
  float distance = 0;
  float seconds = 0;
  float cooldown = 0;
  float invulnerable = 0;
  std::vector<Name> passesThrough;
  Name dustImage;
  Name dust;
  float dustTime = 0;
  Slot slot;

  static constexpr std::array rules{between("distance", 0, 20), between("seconds", 0.02, 5),
                                    between("cooldown", 0, 60), between("invulnerable", 0, 60),
                                    between("dustTime", 0, 5)};
};
KATA_STRUCT(Dash, (distance, seconds, cooldown, invulnerable, passesThrough, dustImage, dust,
                   dustTime, slot));

struct Look {
  Name image;
  float idleFps = 0;
  float runFps = 0;
  float shadow = 0;
  float showsThrough = 0;
  float chest = 0;
  float hand = 0;
  float swingTime = 0;
  Color aimFill;
  Color aimOutline;
  float hurtTime = 0;
  float hurtShake = 0;
  float shakeTime = 0;
  float deathTime = 0;
  Color light;
  float lightRadius = 0;
  float flicker = 0;
  float cameraTime = 0;

  static constexpr std::array rules{
      between("idleFps", 0, 60),     between("runFps", 0, 60),    between("shadow", 0, 5),
      between("swingTime", 0.01, 5), between("hurtTime", 0, 5),   between("hurtShake", 0, 2),
      between("shakeTime", 0, 5),    positive("deathTime"),       between("lightRadius", 0, 50),
      between("flicker", 0, 1),      between("cameraTime", 0, 5), between("showsThrough", 0, 1)};
};
KATA_STRUCT(Look, (image, idleFps, runFps, shadow, showsThrough, chest, hand, swingTime, aimFill,
                   aimOutline, hurtTime, hurtShake, shakeTime, deathTime, light, lightRadius,
                   flicker, cameraTime));

struct Sounds {
  Name dash;
  Name hurt;
  Name death;
  Name step;
  float stepTime = 0;

  static constexpr std::array rules{between("stepTime", 0.05, 5)};
};
KATA_STRUCT(Sounds, (dash, hurt, death, step, stepTime));

struct Settings {
  float health = 0;
  float speed = 0;
  float radius = 0;
  float mass = 0;
  Name faction;
  float inputBuffer = 0;
  float diagonalGrace = 0;
  Name startWeapon;
  std::vector<Name> startItems;
  Dash dash;
  std::map<Name, Weapon> weapons;
  Look look;
  Sounds sounds;

  static constexpr std::array rules{positive("health"),
                                    between("speed", 0, 100),
                                    between("radius", 0.05, 8),
                                    positive("mass"),
                                    between("inputBuffer", 0, 2),
                                    between("diagonalGrace", 0, 1),
                                    required("startWeapon"),
                                    mentions("startWeapon", "weapons", KATA_ERROR),
                                    mentions("startItems", "items")};
};
KATA_STRUCT(Settings, (health, speed, radius, mass, faction, inputBuffer, diagonalGrace,
                       startWeapon, startItems, dash, weapons, look, sounds));

/// Defines the weapons, and reports what no rule on one field can: shared keys and missing art.
void checkSettings(Context& game, const Settings& settings);

} // namespace kata::player
