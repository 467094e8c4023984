#pragma once
// plugin.yaml says what each setting means.

#include "weapons.hpp"

namespace kata::player {

struct Dash {
  float distance = 0;
  float seconds = 0;
  int count = 1;
  float cooldown = 0;
  float invulnerable = 0;
  std::vector<Name> passesThrough;
  Name dustImage;
  Name dust;
  float dustTime = 0;
  Slot slot;

  static constexpr std::array rules{between("distance", 0, 20), between("seconds", 0.02, 5),
                                    between("cooldown", 0, 60), between("invulnerable", 0, 60),
                                    between("dustTime", 0, 5),  between("count", 0, 9)};
};
KATA_STRUCT(Dash, (distance, seconds, count, cooldown, invulnerable, passesThrough, dustImage, dust,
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
  float retryHealth = 0;
  float speed = 0;
  float radius = 0;
  float mass = 0;
  Name faction;
  float inputBuffer = 0;
  float diagonalGrace = 0;
  float stickCone = 0;
  float screenGuard = 0;
  Slot attackSlot;
  Slot heavyAttackSlot;
  Name startWeapon;
  std::vector<Name> startItems;
  Dash dash;
  std::map<Name, WrittenWeapon> weapons;
  Look look;
  Sounds sounds;

  std::vector<Weapon> armoury; ///< `weapons`, read

  /// Null if this game has none of that name.
  const Weapon* weapon(Name id) const {
    const auto found = std::ranges::find(armoury, id, &Weapon::id);
    return found == armoury.end() ? nullptr : &*found;
  }

  static constexpr std::array rules{positive("health"),           between("speed", 0, 100),
                                    between("radius", 0.05, 8),   positive("mass"),
                                    between("inputBuffer", 0, 2), between("diagonalGrace", 0, 1),
                                    between("stickCone", 0, 360), between("screenGuard", 0, 5),
                                    between("retryHealth", 0, 1), mentions("startItems", "items")};
};
KATA_STRUCT(Settings, (health, retryHealth, speed, radius, mass, faction, inputBuffer,
                       diagonalGrace, stickCone, screenGuard, attackSlot, heavyAttackSlot,
                       startWeapon, startItems, dash, weapons, look, sounds));

Settings readSettings(Context& game);
/// Defines the weapons, and reports what no rule on one field can: shared keys and missing art.
void checkSettings(Context& game, const Settings& settings);

} // namespace kata::player
