#pragma once

#include "screens/page.hpp"

namespace kata::descent {

/// A seed's digits, to be typed, or turned one by one with a pad.
struct SeedEntry {
  int seed = 0;
  int place = 0; ///< from the left

  void move(int way) { place = (place + way + seedDigits) % seedDigits; }
  void turn(int way) { set((digit() + way + 10) % 10); }
  void type(int value) {
    set(value);
    place = std::min(place + 1, seedDigits - 1);
  }

  void draw(const Page& page, const LobbyWords& words) const {
    constexpr int width = 30;
    constexpr Rect panel{160, 110, 320, 130};
    page.shade();
    page.canvas.art("panel", panel, page.order + 1);
    page.line(words.seed.label, page.colors.accent, {panel.x, 124, panel.width, 28},
              TextSize::LARGE);
    const std::string digits = seedText(seed);
    for (int i = 0; i < seedDigits; ++i) {
      const Rect cell{panel.middle() + (i - seedDigits / 2) * width + 1, 168, width - 2, 40};
      page.controls.spot(cell, {"up", 0, i});
      page.canvas.art(i == place ? "row" : "pane", cell, page.order + 2);
      page.line(digits.substr(i, 1), i == place ? page.colors.bright : page.colors.text, cell,
                TextSize::LARGE);
    }
    page.hint(words.seedHint);
  }

private:
  int weight() const {
    int power = 1;
    for (int i = place + 1; i < seedDigits; ++i) power *= 10;
    return power;
  }
  int digit() const { return seed / weight() % 10; }
  void set(int value) { seed += (value - digit()) * weight(); }
};
KATA_STRUCT(SeedEntry, (seed, place));

} // namespace kata::descent
