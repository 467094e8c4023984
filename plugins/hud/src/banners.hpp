#pragma once

#include "painter.hpp"

namespace kata::hud {

struct BannerSettings {
  float titleTime = 0;
  float clearedTime = 0;
  std::string cleared;

  static constexpr std::array rules{between("titleTime", 0, 60), between("clearedTime", 0, 60)};
};
KATA_STRUCT(BannerSettings, (titleTime, clearedTime, cleared));

struct Banner {
  std::string text;
  bool triumphant = false;
  float seconds = 0;
  Ticks age = 0;
  bool fought = false; ///< something has held this room since it was entered
};
KATA_STRUCT(Banner, (text, triumphant, seconds, age, fought));

/// The room's title on entry, and a word when a fight is won.
class Banners {
public:
  Banners(Context& game, BannerSettings settings);

  void paint(Painter& painter);
  void forget() { banner_ = {}; }

private:
  Bus& bus_;
  BannerSettings settings_;
  Banner banner_;
};

} // namespace kata::hud
