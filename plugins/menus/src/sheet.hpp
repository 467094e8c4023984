#pragma once

#include "settings.hpp"

#include <kata/atlas.hpp>
#include <kata/controls.hpp>
#include <kata/events/screen.hpp>

namespace kata::menus {

enum Order { BACKDROP = 1000, EMBERS, SHADE, PANEL, CARD, HIGHLIGHT, WORDS };

inline constexpr int middle = canvasWidth / 2;

struct Size {
  int width = 0;
  int height = 0;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// What menus are drawn on. Everything is retained under one entity, so that removing that wipes
/// the screen; a tag that is drawn again replaces what it was.
class Sheet {
public:
  Sheet(Context& game, const Settings& settings);

  /// Reports missing art.
  void check(Node written);

  /// Begins a tick's drawing.
  void begin(float opacity);
  void wipe();

  /// These fill in the entity and fade the colour. Text is drawn as it stands, in front.
  void put(ScreenBox box);
  void put(ScreenImage image);
  void put(ScreenText text);

  /// A region of the menus' own atlas, stretched if it is a nine-patch.
  void art(Name tag, Name region, Rect place, Order order);
  Size sizeOf(Name region);

  /// These two are centred on the canvas, and return their height. The text may name keys.
  int paragraph(Name tag, const std::string& words, int top, TextSize size, Color color,
                int width = 480);
  int ornament(Name region, int top);
  int heightOf(const std::string& words, TextSize size, int width) const;

  const KeyNames& keys() const { return keys_; }

private:
  Bus& bus_;
  const Settings& settings_;
  KeyNames keys_;
  Images images_;
  Entity entity_;
  float opacity_ = 1;
};

} // namespace kata::menus
