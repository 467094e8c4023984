#include "dialogue/box_layout.hpp"

namespace kata::narrative {
namespace {

constexpr int framePixels = portraitPixels + 8;
constexpr int frameInset = 15;
constexpr int textInset = 22;
constexpr int textHeight = 78;
constexpr int choicesHeight = 160;

} // namespace

Rect frameArea(Side side) {
  const int x =
      side == Side::LEFT ? boxArea.x + frameInset : boxArea.right() - frameInset - framePixels;
  return {x, boxArea.y + (boxArea.height - framePixels) / 2 + 1, framePixels, framePixels};
}

Rect portraitArea(const Speaker& speaker) {
  const Vec2 art = speaker.portraitSize;
  const float fit = portraitPixels / std::max({art.x, art.y, 1.0F});
  const Vec2 size = art * (fit >= 1 ? std::floor(fit) : fit);
  const int width = std::max(1, static_cast<int>(std::lround(size.x)));
  const int height = std::max(1, static_cast<int>(std::lround(size.y)));
  const Rect frame = frameArea(speaker.side);
  return {frame.x + (framePixels - width) / 2, frame.y + (framePixels - height) / 2, width, height};
}

Rect textArea(const Speaker& speaker) {
  const int taken = speaker.image() ? framePixels + 6 : 0;
  return {boxArea.x + textInset + (speaker.side == Side::LEFT ? taken : 0), boxArea.y + 16,
          boxArea.width - 2 * textInset - taken, textHeight};
}

int textRows(TextSize size) {
  return textHeight / fontMetrics(size).lineHeight;
}

int choiceRows(TextSize size) {
  return choicesHeight / (fontMetrics(size).lineHeight + 4);
}

} // namespace kata::narrative
