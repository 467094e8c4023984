#pragma once

#include "run/descent.hpp"

#include <kata/format.hpp>
#include <kata/scroll_list.hpp>

namespace kata::descent {

/// What every screen of this plugin draws with.
struct Page {
  Canvas& canvas;
  ScreenControls& controls;
  const KeyNames& keys;
  const Colors& colors;
  int order = 0;

  void shade() const { canvas.box(wholeCanvas, colors.shade, order); }
  void hint(std::string_view words) const {
    line(keys.expand(words), colors.faint, {0, canvasHeight - 20, canvasWidth, 18},
         TextSize::SMALL);
  }
  void line(const std::string& words, Color color, Rect place, TextSize size = TextSize::NORMAL,
            Align align = Align::CENTRE) const {
    canvas.writeLine({words, color, size, align}, place, order + 3);
  }
  void icon(const Icon& icon, Rect place) const {
    canvas.put(ScreenImage{.image = icon.image,
                           .animation = icon.animation,
                           .x = place.x,
                           .y = place.y,
                           .width = place.width,
                           .height = place.height,
                           .fps = 8,
                           .order = order + 3});
  }
};

/// As in "21:07".
inline std::string clockOf(int seconds) {
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

inline std::string seedText(int seed) {
  return fmt::format("{:0{}}", seed, seedDigits);
}

/// That of its first god.
inline Color colorOf(const Pools& pools, const Boon& boon) {
  const God* god = boon.gods.empty() ? nullptr : pools.gods.find(boon.gods.front());
  return god ? god->color : Color{};
}

} // namespace kata::descent
