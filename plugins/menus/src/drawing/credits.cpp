#include "drawing/credits.hpp"

#include "drawing/logo.hpp"

#include <kata/words.hpp>

namespace kata::menus {
namespace {

constexpr int creditsWidth = 576;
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
int layOut(const Canvas& canvas, const Settings& settings, Visit visit) {
  int y = logoRoom;
  const auto add = [&](const std::string& text, TextSize size, Color color) {
    for (const std::string& line : wrapText(translate(text), creditsWidth, canvas.sized(size))) {
      visit(line, y, size, color);
      y += canvas.lineHeight(size) + leading;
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

void drawCredits(Canvas& canvas, const Settings& settings, Ticks age) {
  const int top = foot - risen(settings, age);
  if (const float opacity = opacityAt(top); opacity > 0) drawLogo(canvas, settings, top, opacity);
  layOut(canvas, settings, [&](const std::string& line, int y, TextSize size, Color color) {
    if (const float opacity = opacityAt(top + y); opacity > 0)
      canvas.writeLine({line, color.faded(opacity), size},
                       {0, top + y, canvasWidth, canvas.lineHeight(size)}, WORDS);
  });
}

bool creditsOver(const Canvas& canvas, const Settings& settings, Ticks age) {
  return risen(settings, age) > foot + layOut(canvas, settings, [](auto&&...) {});
}

} // namespace kata::menus
