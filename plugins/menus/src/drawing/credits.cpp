#include "drawing/credits.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>

namespace kata::menus {
namespace {

constexpr int width = 480;
constexpr int logoRoom = 96;
constexpr int sectionGap = 30;
constexpr int leading = 3;
constexpr int foot = 256; ///< they rise from behind the sun
constexpr float fadeDepth = 48;

int risen(const Settings& settings, Ticks age) {
  return static_cast<int>(toSeconds(age) * settings.creditsSpeed);
}

/// Calls `visit(line, y, size, color)` for each line, and returns the height of them all.
template <class Visit>
int layOut(const Settings& settings, Visit visit) {
  int y = logoRoom;
  const auto add = [&](const std::string& text, TextSize size, Color color) {
    for (const std::string& line : wrapText(text, width, size)) {
      visit(line, y, size, color);
      y += fontMetrics(size).lineHeight + leading;
    }
  };
  for (const Credit& credit : settings.credits) {
    if (!credit.heading.empty()) add(credit.heading, TextSize::LARGE, settings.colors.accent);
    for (const std::string& line : credit.lines) add(line, TextSize::NORMAL, settings.colors.text);
    y += sectionGap;
  }
  return y;
}

float opacityAt(int y) {
  return static_cast<float>(std::min(y, foot - y)) / fadeDepth;
}

} // namespace

void drawCredits(Sheet& sheet, const Settings& settings, Ticks age) {
  const int top = foot - risen(settings, age);
  if (const float opacity = opacityAt(top); opacity > 0)
    sheet.put(ScreenImage{.tag = "logo",
                          .image = settings.image,
                          .animation = "logo",
                          .x = middle - sheet.sizeOf("logo").width / 2,
                          .y = top,
                          .tint = Color{}.faded(opacity),
                          .order = HIGHLIGHT});
  layOut(settings, [&](const std::string& line, int y, TextSize size, Color color) {
    if (const float opacity = opacityAt(top + y); opacity > 0)
      sheet.put(ScreenText{{},
                           fmt::format("credit{}", y),
                           line,
                           middle,
                           top + y,
                           size,
                           Align::CENTRE,
                           color.faded(opacity)});
  });
}

bool creditsOver(const Settings& settings, Ticks age) {
  return risen(settings, age) > foot + layOut(settings, [](auto&&...) {});
}

} // namespace kata::menus
