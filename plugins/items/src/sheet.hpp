#pragma once

#include "bearer.hpp"

#include <kata/controls.hpp>
#include <kata/events/screen.hpp>

namespace kata::items {

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  int middle() const { return x + width / 2; }
  bool holds(int px, int py) const { return px >= x && px < right() && py >= y && py < bottom(); }
  Rect inset(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};

struct Lettering {
  Color color;
  TextSize size = TextSize::SMALL;
  Align align = Align::LEFT;
  int width = canvasWidth; ///< it is wrapped to this
  int mostLines = 1;
};

/// How many of each thing are on screen.
struct Drawn {
  int boxes = 0;
  int images = 0;
  int texts = 0;
};
KATA_STRUCT(Drawn, (boxes, images, texts));

/// Lets the screen be described afresh each tick. What is drawn later is in front.
class Sheet {
public:
  explicit Sheet(Bearer& bearer);

  const Colors& colors;
  const KeyNames keys;

  /// All that follows is drawn at this order.
  void moveTo(int order) { order_ = order; }
  void box(Rect place, Color color);
  /// A region of the plugin's own atlas.
  void art(Name region, Rect place, Color tint = {});
  /// Centred, and as large as fits while its pixels stay whole.
  void icon(const Item& item, Rect place, Color tint = {});
  /// Returns the height of what it wrote.
  int text(std::string_view text, int x, int y, const Lettering& lettering);
  /// Withdraws what was not drawn again.
  void finish();

private:
  void image(Name image, Name animation, Rect place, Color tint, float fps);

  Bus& bus_;
  Name atlas_;
  int order_ = 0;
  Drawn shown_;
  Drawn fresh_;
};

} // namespace kata::items
