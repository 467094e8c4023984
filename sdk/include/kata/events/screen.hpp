#pragma once
// What is drawn over the world. Served by `display`, which never answers.
//
// Places are pixels on a fixed canvas, from its top left. Higher `order` is in front: the HUD uses
// 0 to 99, fades and letterboxes 100 to 199, dialogue 200 to 299, and menus 1000 and up. At one
// order boxes are drawn first, then images, then text. Animations run on during a pause.

#include <kata/describe.hpp>

namespace kata {

inline constexpr int canvasWidth = 640;
inline constexpr int canvasHeight = 360;

struct ScreenBox {
  Entity entity;
  Name tag;
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  Color color;
  int order = 0;
};
KATA_STATE(ScreenBox, "screenBox", 1, (entity, tag, x, y, width, height, color, order));

/// (x, y) is its top left. A region with a `split` stretches as a nine-patch.
struct ScreenImage {
  Entity entity;
  Name tag;
  Name image;
  Name animation;
  int x = 0;
  int y = 0;
  int width = 0; ///< 0 for the art's own, as with the height
  int height = 0;
  float fps = 10; ///< 0 holds `frame`
  int frame = 0;
  bool flip = false;
  Color tint;
  int order = 0;
};
KATA_STATE(ScreenImage, "screenImage", 1,
           (entity, tag, image, animation, x, y, width, height, fps, frame, flip, tint, order));

/// <kata/text.hpp> measures and wraps text in these sizes.
enum class TextSize { SMALL, NORMAL, LARGE, TITLE };
KATA_ENUM(TextSize, (SMALL, NORMAL, LARGE, TITLE));

enum class Align { LEFT, CENTRE, RIGHT };
KATA_ENUM(Align, (LEFT, CENTRE, RIGHT));

/// y is the top of the first line, and each line is aligned on x. Only a newline breaks a line.
struct ScreenText {
  Entity entity;
  Name tag;
  Text text;
  int x = 0;
  int y = 0;
  TextSize size = TextSize::NORMAL;
  Align align = Align::LEFT;
  Color color;
  Color shadow{0, 0, 0, 200};
  int order = 0;
};
KATA_STATE(ScreenText, "screenText", 1,
           (entity, tag, text, x, y, size, align, color, shadow, order));

/// Words in a balloon over an entity's art, kept on the canvas. Only a newline breaks a line. For
/// speech that wraps and ends by itself, publish `say`.
struct SpeechBubble {
  Entity entity;
  Text text;
  TextSize size = TextSize::SMALL;
  Color color;
  Color paper{0, 0, 0, 255};
  Color edge;
};
KATA_STATE(SpeechBubble, "speechBubble", 1, (entity, text, size, color, paper, edge));

} // namespace kata
