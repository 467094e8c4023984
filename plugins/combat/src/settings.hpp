#pragma once

#include <kata/options.hpp>

namespace kata::combat {

/// How a status deals its damage.
inline const Name viaEffect = "effect";

struct StatusArt {
  Name animation;
  Name icon;
};
KATA_STRUCT(StatusArt, (animation, icon));

struct HitSettings {
  Name animation;
  float seconds = 0;
  float lift = 0;
  Color flash;
  float flashTime = 0;
  int sparks = 0;
  Color sparkColor;
  float sparkSpeed = 0;
  float sparkArc = 0;
  bool numbers = true;
  float numberLift = 0;
  Color numberColor;
  Color heavyColor;
  Color playerColor;
  Color healColor;
  Name sound;
  Name heavySound;
  Name healSound;
  Name criticalAnimation;
  Color criticalColor;
  std::string criticalText;
  Name criticalSound;
  Name blockAnimation;
  Name blockSound;

  static constexpr std::array rules{between("seconds", 0, 5),    between("flashTime", 0, 5),
                                    between("sparks", 0, 100),   between("sparkSpeed", 0, 50),
                                    between("sparkArc", 0, 360), forPlayers("criticalText")};
};
KATA_STRUCT(HitSettings, (animation, seconds, lift, flash, flashTime, sparks, sparkColor,
                          sparkSpeed, sparkArc, numbers, numberLift, numberColor, heavyColor,
                          playerColor, healColor, sound, heavySound, healSound, criticalAnimation,
                          criticalColor, criticalText, criticalSound, blockAnimation, blockSound));

struct ShotSettings {
  Name animation;
  Name impact;
  float impactTime = 0;
  float lift = 0;
  float shadow = 0;
  float glowRadius = 0;
  float fanStep = 0;
  Color landingColor;
  Color friendlyLandingColor;
  Name missSound;
  Name blastSound;

  static constexpr std::array rules{between("impactTime", 0, 5), between("shadow", 0, 5),
                                    between("fanStep", 0, 90), between("glowRadius", 0, 20)};
};
KATA_STRUCT(ShotSettings, (animation, impact, impactTime, lift, shadow, glowRadius, fanStep,
                           landingColor, friendlyLandingColor, missSound, blastSound));

struct EasingSettings {
  std::vector<Name> levels;
  float factor = 1;
  int mostDeaths = 0;

  static constexpr std::array rules{between("factor", 0, 1), between("mostDeaths", 0, 100)};
};
KATA_STRUCT(EasingSettings, (levels, factor, mostDeaths));

struct Settings {
  Name image;
  OptionSettings difficulty;
  EasingSettings easing;
  OptionSettings damageAssist;
  float criticalChance = 0;
  float criticalDamage = 1;
  StatusArt statuses;
  HitSettings hits;
  ShotSettings shots;

  static constexpr std::array rules{required("image"), between("criticalChance", 0, 1),
                                    between("criticalDamage", 0, 1000)};
};
KATA_STRUCT(Settings, (image, difficulty, easing, damageAssist, criticalChance, criticalDamage,
                       statuses, hits, shots));

/// Reports the animations that the settings name and the atlas lacks.
void checkArt(Context& game, const Settings& settings);

} // namespace kata::combat
