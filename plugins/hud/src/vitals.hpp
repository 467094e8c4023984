#pragma once

#include "layout.hpp"

namespace kata::hud {

struct HealthSettings {
  float lowShare = 0;
  float trailDelay = 0;
  float trailSpeed = 1;

  static constexpr std::array rules{between("lowShare", 0, 1), atLeast("trailDelay", 0),
                                    positive("trailSpeed")};
};
KATA_STRUCT(HealthSettings, (lowShare, trailDelay, trailSpeed));

/// The strip of lately lost health, in shares of the bar.
struct Trail {
  Entity of;
  float health = 0;
  float end = 0;
  Timer lingering;

  void follow(float share, Ticks now, const HealthSettings& settings);
};
KATA_STRUCT(Trail, (of, health, end, lingering));

/// The player's health and status effects, at the top left.
class Vitals {
public:
  Vitals(Context& game, const Colors& colors, const HealthSettings& settings);

  void paint(Canvas& canvas, Ticks now);

private:
  void paintBar(Canvas& canvas, float health, float maxHealth, Ticks now) const;
  void paintEffects(Canvas& canvas, Entity player) const;

  Bus& bus_;
  const Colors& colors_;
  HealthSettings settings_;
  Trail trail_;
  Ticks worldTime_ = 0;
};

} // namespace kata::hud
