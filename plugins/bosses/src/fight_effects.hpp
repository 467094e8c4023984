#pragma once

#include <kata/context.hpp>
#include <kata/events/drawing.hpp>

namespace kata::bosses {

/// What is seen and heard at one moment of the fight. plugin.yaml explains it.
struct Flourish {
  Name sound;
  Name animation;
  float seconds = 0.3F;
  Layer layer = Layer::AIR;
  float lift = 0;
  float shake = 0;
  int sparks = 0;
  Color color;

  static constexpr std::array rules{between("seconds", 0.01, 60), between("lift", -8, 8),
                                    between("shake", 0, 4), between("sparks", 0, 500)};
};
KATA_STRUCT(Flourish, (sound, animation, seconds, layer, lift, shake, sparks, color));

struct EffectSettings {
  Name effects;
  Name music;
  int musicPriority = 0;

  static constexpr std::array rules{required("effects")};
};
KATA_STRUCT(EffectSettings, (effects, music, musicPriority));

/// What both bosses share: their billing and their flourishes.
class FightEffects {
public:
  FightEffects(Context& game, const EffectSettings& settings);

  Name atlas() const { return settings_.effects; }
  /// Gives a boss its bar and the fight's music, until it is removed or dismissed.
  void bill(Entity boss, const std::string& title);
  void dismiss(Entity boss);
  void play(const Flourish& flourish, Entity source, Vec2 at, float angle = 0);

private:
  Bus& bus_;
  EffectSettings settings_;
};

} // namespace kata::bosses
