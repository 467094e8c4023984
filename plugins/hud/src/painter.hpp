#pragma once

#include <kata/context.hpp>
#include <kata/events/screen.hpp>
#include <kata/rect.hpp>
#include <kata/redrawn.hpp>

namespace kata::hud {

struct Colors {
  Color text;
  Color accent;
  Color keyText;
  Color shade;
  Color alarm;
};
KATA_STRUCT(Colors, (text, accent, keyText, shade, alarm));

/// The left part of a gauge. Rounded up, so that the last point of health still shows.
inline Rect filled(Rect gauge, float share) {
  gauge.width = static_cast<int>(std::ceil(static_cast<float>(gauge.width) * share));
  return gauge;
}

/// How far what is painted along the bottom reaches, from the bottom left corner.
struct Taken {
  int right = 0;
  int top = canvasHeight;
};

/// The gap between the HUD and the edge of the canvas.
inline constexpr int margin = 8;

/// The opacity of something that shows for `seconds`, fading in and out.
float fade(float age, float seconds);

/// Lets the HUD be described afresh each tick: what is not painted again is withdrawn.
class Painter {
public:
  Painter(Context& game, Name atlas, const Colors& palette);

  const Colors colors;

  void box(Name tag, Rect place, Color color, int order);
  /// A region of the HUD's own atlas.
  void art(Name tag, Name region, Rect place, int order, Color tint = {});
  void image(const ScreenImage& image);
  /// Its shadow fades with its colour.
  void text(ScreenText text);
  /// Lines of text on a panel that fills `place`, which `panelFor` sizes.
  void panel(const std::string& tag, const std::string& lines, TextSize size, Rect place,
             float opacity = 1);
  static Rect panelFor(std::string_view lines, TextSize size);

  void finish();

private:
  Name atlas_;
  Redrawn<ScreenBox> boxes_;
  Redrawn<ScreenImage> images_;
  Redrawn<ScreenText> texts_;
};

/// The lines from `first`, at most `count` of them, as one text.
std::string joinLines(const std::vector<std::string>& lines, std::size_t first = 0,
                      std::size_t count = SIZE_MAX);

} // namespace kata::hud
