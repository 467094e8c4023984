#pragma once

#include "settings.hpp"

#include <kata/atlas.hpp>
#include <kata/controls.hpp>
#include <kata/events/screen.hpp>

namespace kata::menus {

/// Draws the top menu and what lies behind it. Everything is retained under one entity, so that
/// removing that wipes the screen.
class Screens {
public:
  Screens(Context& game, const Settings& settings);

  /// Reports missing art, and a controls page too long for the canvas.
  void check(Node written, Problems& problems);

  /// `age` is the ticks since the bottom menu opened.
  void draw(const MenuStack& menus, Ticks age);
  void wipe();

private:
  struct Size {
    int width = 0;
    int height = 0;
  };

  void drawBackground(Page bottom, Page top, Ticks age);
  void drawEmbers(Ticks age);
  void drawTitle(const Menu& menu);
  void drawProclamation(const Menu& menu, Color color);
  void drawPanel(const Menu& menu);
  void drawControls(int top);
  void drawEntries(const Menu& menu, int top);

  /// These two are centred on the canvas, and return their height.
  int text(Name tag, const std::string& words, int top, TextSize size, Color color,
           int width = 480);
  int art(Name region, int top, Size size = {0, 0});
  Size sizeOf(Name region);

  Bus& bus_;
  const Settings& settings_;
  KeyNames keys_;
  Images images_;
  Entity sheet_;
  float opacity_ = 1;
};

} // namespace kata::menus
