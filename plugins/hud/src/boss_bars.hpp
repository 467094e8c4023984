#pragma once

#include "vitals.hpp"

namespace kata::hud {

struct BossBarSettings {
  int width = 120;
  std::string enraged;

  static constexpr std::array rules{between("width", 120, canvasWidth - 2 * margin),
                                    forPlayers("enraged", 20)};
};
KATA_STRUCT(BossBarSettings, (width, enraged));

struct Boss;
struct BossPart;

/// The gauges that `bossBar` asks for, at the bottom. Each group has a row, the first lowest.
class BossBars {
public:
  BossBars(Context& game, const Colors& colors, BossBarSettings settings,
           const HealthSettings& health);

  /// Keeps clear of `taken`, and returns that with what it painted.
  Taken paint(Canvas& canvas, Taken taken, Ticks now);

private:
  std::vector<Boss> gather(Ticks now);
  /// Returns the y of the row's top.
  int paintRow(Canvas& canvas, const std::string& tag, const Boss& boss, int x, int bottom) const;

  Bus& bus_;
  const Colors& colors_;
  BossBarSettings settings_;
  HealthSettings health_;
  std::map<Entity, Trail> trails_;
};

} // namespace kata::hud
