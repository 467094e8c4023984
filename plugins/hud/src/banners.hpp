#pragma once

#include "layout.hpp"

namespace kata::hud {

struct BannerSettings {
  float titleTime = 0;
  float clearedTime = 0;
  float shownTime = 0;
  std::string cleared;

  static constexpr std::array rules{between("titleTime", 0, 60), between("clearedTime", 0, 60),
                                    between("shownTime", 0, 60), forPlayers("cleared")};
};
KATA_STRUCT(BannerSettings, (titleTime, clearedTime, shownTime, cleared));

struct Banner {
  std::string title;
  std::string subtitle;
  float seconds = 0;
  Ticks age = 0;
  int top = 0; ///< it moves down for a prompt, and does not jump back

  bool showing() const { return !(title.empty() && subtitle.empty()) && age < toTicks(seconds); }
  /// Ages it a tick, and returns its opacity.
  float advance() { return fade(toSeconds(++age), seconds); }
};
KATA_STRUCT(Banner, (title, subtitle, seconds, age, top));

struct BannerMemory {
  Banner room;
  Banner cleared;
  Banner asked;
  bool fought = false; ///< something has held this room since it was entered
};
KATA_STRUCT(BannerMemory, (room, cleared, asked, fought));

/// The room's title in the bottom right corner on entry. Across the top, what `showBanner` asks
/// for, and a word when a fight is won.
class Banners {
public:
  Banners(Context& game, const Colors& colors, BannerSettings settings);

  /// Keeps below `ceiling`.
  void paintTop(Canvas& canvas, int ceiling);
  /// Keeps clear of `taken` and left of `edge`.
  void paintRoom(Canvas& canvas, Taken taken, int edge);
  void forget() { banners_ = {}; }

private:
  void paintCleared(Canvas& canvas, int ceiling);
  void paintAsked(Canvas& canvas, int ceiling);

  Bus& bus_;
  const Colors& colors_;
  BannerSettings settings_;
  BannerMemory banners_;
};

} // namespace kata::hud
