#pragma once

#include <kata/options.hpp>

namespace kata::combat {

struct EffectSettings {
  float seconds = 0;
  float damage = 0;
  float interval = 0;
  float speedFactor = 1;
  Name animation;
  float lift = 0;
  Color glow;
  float glowRadius = 0;
  Name sound;

  static constexpr std::array rules{positive("seconds"), atLeast("damage", 0),
                                    atLeast("interval", 0.05), between("speedFactor", 0, 10),
                                    between("glowRadius", 0, 20)};
};
KATA_STRUCT(EffectSettings,
            (seconds, damage, interval, speedFactor, animation, lift, glow, glowRadius, sound));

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

  static constexpr std::array rules{between("seconds", 0, 5), between("flashTime", 0, 5),
                                    between("sparks", 0, 100), between("sparkSpeed", 0, 50),
                                    between("sparkArc", 0, 360)};
};
KATA_STRUCT(HitSettings, (animation, seconds, lift, flash, flashTime, sparks, sparkColor,
                          sparkSpeed, sparkArc, numbers, numberLift, numberColor, heavyColor,
                          playerColor, healColor, sound, heavySound, healSound));

struct ShotSettings {
  Name animation;
  Name impact;
  float impactTime = 0;
  float lift = 0;
  float shadow = 0;
  float glowRadius = 0;
  Name missSound;
  Name blastSound;

  static constexpr std::array rules{between("impactTime", 0, 5), between("shadow", 0, 5),
                                    between("glowRadius", 0, 20)};
};
KATA_STRUCT(ShotSettings,
            (animation, impact, impactTime, lift, shadow, glowRadius, missSound, blastSound));

struct Settings {
  Name image;
  OptionSettings difficulty;
  EffectSettings burn;
  EffectSettings slow;
  EffectSettings freeze;
  HitSettings hits;
  ShotSettings shots;

  static constexpr std::array rules{required("image")};
};
KATA_STRUCT(Settings, (image, difficulty, burn, slow, freeze, hits, shots));

/// Reports the animations that the settings name and the atlas lacks.
void checkArt(Context& game, const Settings& settings);

} // namespace kata::combat
