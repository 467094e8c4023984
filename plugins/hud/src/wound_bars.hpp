#pragma once

#include <kata/context.hpp>

namespace kata::hud {

struct WoundBarSettings {
  bool shown = true;
  float thickness = 0.1F;
  Color color;
  Color background;

  static constexpr std::array rules{between("thickness", 0.01, 1)};
};
KATA_STRUCT(WoundBarSettings, (shown, thickness, color, background));

/// A small health bar on each hurt fighter but the player and bosses. A bar follows its entity by
/// itself, so it costs something only when health changes.
class WoundBars {
public:
  WoundBars(Context& game, const WoundBarSettings& settings);

  void setVisible(bool visible);

private:
  void update(Entity entity);

  Bus& bus_;
  WoundBarSettings settings_;
  bool visible_ = false;
};

} // namespace kata::hud
