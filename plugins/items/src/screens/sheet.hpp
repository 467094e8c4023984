#pragma once

#include "satchel/player_items.hpp"

#include <kata/controls.hpp>
#include <kata/events/screen.hpp>
#include <kata/rect.hpp>
#include <kata/redrawn.hpp>

namespace kata::items {

struct Lettering {
  Color color;
  TextSize size = TextSize::SMALL;
  Align align = Align::LEFT;
  int width = canvasWidth; ///< it is wrapped to this
  int mostLines = 1;
};

/// Lets the screen be described afresh each tick. What is drawn later is in front.
class Sheet {
public:
  explicit Sheet(PlayerItems& owner);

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

  Name atlas_;
  int order_ = 0;
  Redrawn<ScreenBox> boxes_;
  Redrawn<ScreenImage> images_;
  Redrawn<ScreenText> texts_;
};

} // namespace kata::items
