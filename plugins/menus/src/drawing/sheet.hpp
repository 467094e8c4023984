#pragma once

#include "pages/look.hpp"
#include "settings.hpp"

#include <kata/atlas.hpp>
#include <kata/rect.hpp>
#include <kata/redrawn.hpp>

namespace kata::menus {

enum Order { BACKDROP = 1000, EMBERS, SHADE, PANEL, CARD, HIGHLIGHT, WORDS };

inline constexpr int middle = canvasWidth / 2;

struct Size {
  int width = 0;
  int height = 0;
};

enum class Part { ROW, LESS, MORE, FIRST_CELL, SECOND_CELL, SCROLL_UP, SCROLL_DOWN };
KATA_ENUM(Part, (ROW, LESS, MORE, FIRST_CELL, SECOND_CELL, SCROLL_UP, SCROLL_DOWN));

/// Something that the pointer can be on.
struct Spot {
  Rect place;
  int row = 0;
  Part part = Part::ROW;
};
KATA_STRUCT(Spot, (place, row, part));

/// What menus are drawn on, afresh each tick.
class Sheet {
public:
  Sheet(Context& game, const Settings& settings);

  /// Reports missing art.
  void check(Node written);

  /// A tick's drawing goes between these two.
  void begin(float opacity);
  void finish();

  /// These fade the colour. Text is drawn as it stands, in front.
  void put(ScreenBox box);
  void put(ScreenImage image);
  void put(ScreenText text);
  /// Of spots that overlap, the last counts.
  void put(Spot spot) { spots_.push_back(spot); }

  /// A region of the menus' own atlas, stretched if it is a nine-patch.
  void art(Name tag, Name region, Rect place, Order order);
  Size sizeOf(Name region);
  /// Centred on the canvas. Returns its height.
  int ornament(Name region, int top);

  /// One below another. What the box has no room for gives way to an ellipsis. Returns their
  /// height.
  int write(std::string_view tag, const std::vector<Passage>& passages, Rect box);
  static int heightOf(const std::vector<Passage>& passages, int width);

  /// Where the pointer can be, as last drawn.
  const std::vector<Spot>& spots() const { return spots_; }
  void forgetSpots() { spots_.clear(); }

private:
  const Settings& settings_;
  Images images_;
  Redrawn<ScreenBox> boxes_;
  Redrawn<ScreenImage> pictures_;
  Redrawn<ScreenText> texts_;
  std::vector<Spot> spots_;
  float opacity_ = 1;
};

} // namespace kata::menus
