#pragma once
// Drawing over the world. <kata/events/screen.hpp> explains places and `order`.

#include <kata/atlas.hpp>
#include <kata/rect.hpp>
#include <kata/redrawn.hpp>
#include <kata/text.hpp>

namespace kata {

inline constexpr Rect wholeCanvas{0, 0, canvasWidth, canvasHeight};

/// Words for the player, translated as they are written. `KeyNames` fills in the keys that they
/// name.
struct Passage {
  std::string text;
  Color color;
  TextSize size = TextSize::NORMAL; ///< for a player who has not asked for large text
  Align align = Align::CENTRE;
  std::string bullet; ///< hangs to the left of its lines
  Color bulletColor;
};
KATA_STRUCT(Passage, (text, color, size, align, bullet, bulletColor));

/// All that one plugin shows on the screen, stated afresh each time: `finish` takes down whatever
/// has not been drawn again. A plugin has one, made in its constructor.
///
/// A thing needs a tag only for a test to find it by. Of untagged things of one sort and one order,
/// the later is in front.
class Canvas {
public:
  /// `art` and `sizeOf` use the regions of `atlas`, which play at `fps`.
  explicit Canvas(Context& game, Name atlas = {}, float fps = 10);

  /// Reports, at `where`, an atlas that is missing or lacks one of these. For the plugin's `check`.
  void check(Node where, std::initializer_list<const char*> regions);

  /// These draw the thing as it stands. An empty text is left out.
  void put(ScreenBox box);
  void put(ScreenImage image);
  void put(ScreenText text);

  void box(Rect place, Color color, int order, Name tag = {});
  /// A box with a line round it, for a screen that brings no art.
  void panel(Rect place, Color paper, Color edge, int order);
  /// Stretched to `place`, or at its own size if that has neither width nor height.
  void art(Name region, Rect place, int order, Name tag = {}, Color tint = {});
  /// At (0, 0). Empty for a region that is not there.
  Rect sizeOf(Name region);

  /// Whether the player's preference `textSize` is `large`.
  bool largeText() const;
  /// The size in which this player reads text of that size: one up, if they want it large.
  TextSize sized(TextSize size) const;
  int lineHeight(TextSize size) const { return fontMetrics(sized(size)).lineHeight; }

  /// Wraps the passages into the box from its top, at the player's size, and returns their height.
  /// If they do not fit they are all set smaller, and only at the smallest cut with an ellipsis.
  int write(const std::vector<Passage>& passages, Rect box, int order);
  /// What `write` would return for a box of that size.
  int heightOf(const std::vector<Passage>& passages, int width, int height = canvasHeight) const;
  /// Likewise on one line, halfway down the box. Returns its width.
  int writeLine(const Passage& passage, Rect box, int order);

  /// Fades all that is drawn from now until `finish`.
  void setOpacity(float opacity) { opacity_ = opacity; }
  void finish();

private:
  Bus& bus_;
  Name atlas_;
  float fps_;
  Images atlases_;
  Redrawn<ScreenBox> boxes_;
  Redrawn<ScreenImage> images_;
  Redrawn<ScreenText> texts_;
  std::array<int, 3> untagged_{}; ///< boxes, images and texts since `finish`
  float opacity_ = 1;
};

} // namespace kata
