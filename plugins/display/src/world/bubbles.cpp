#include "world/bubbles.hpp"

#include <kata/text.hpp>

namespace kata::display {
namespace {

constexpr Vec2 padding{6, 3};
constexpr float margin = 3;
constexpr int tailHeight = 4;

/// A box with its corners cut.
void drawPlate(Painter& painter, Vec2 corner, Vec2 size, Color color) {
  painter.fill(corner + Vec2{1, 0}, {size.x - 2, 1}, color);
  painter.fill(corner + Vec2{0, 1}, {size.x, size.y - 2}, color);
  painter.fill(corner + Vec2{1, size.y - 1}, {size.x - 2, 1}, color);
}

} // namespace

void drawBubble(Graphics& graphics, const SpeechBubble& bubble, Vec2 head) {
  if (!nearCanvas(head, 2 * pixelsPerUnit)) return;
  const std::string_view text = bubble.text.view();
  const auto lines = static_cast<float>(std::ranges::count(text, '\n') + 1);
  const Vec2 size =
      padding * 2 + Vec2{static_cast<float>(textWidth(text, bubble.size)),
                         lines * static_cast<float>(fontMetrics(bubble.size).lineHeight)};
  const Vec2 wanted = head - Vec2{size.x / 2, size.y + tailHeight};
  const Vec2 corner = whole({std::max(std::min(wanted.x, canvasSize.x - margin - size.x), margin),
                             std::max(std::min(wanted.y, canvasSize.y - margin - size.y), margin)});
  Painter& painter = graphics.painter;
  drawPlate(painter, corner, size, bubble.edge);
  drawPlate(painter, corner + Vec2{1, 1}, size - Vec2{2, 2}, bubble.paper);
  const float middle =
      std::floor(std::max(std::min(head.x, corner.x + size.x - padding.x), corner.x + padding.x));
  for (int row = 0; row < tailHeight; ++row) {
    const auto half = static_cast<float>(tailHeight - 1 - row);
    const Vec2 left{middle - half, corner.y + size.y - 1 + static_cast<float>(row)};
    painter.fill(left, {2 * half + 1, 1}, bubble.edge);
    if (half > 0) painter.fill(left + Vec2{1, 0}, {2 * half - 1, 1}, bubble.paper);
  }
  graphics.fonts.write(text, whole(corner + Vec2{size.x / 2, padding.y}), bubble.size,
                       Align::CENTRE, bubble.color);
}

} // namespace kata::display
