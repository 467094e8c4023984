#pragma once

#include "row_list.hpp"

namespace kata::menus {

/// Lays out the top menu. Wipe it whenever a page, or what it shows, changes.
class Screens {
public:
  Screens(Context& game, const Settings& settings);

  void check(Node written, Problems& problems);

  /// `age` is the ticks since the bottom menu opened.
  void draw(const MenuStack& menus, Ticks age);
  void wipe() { sheet_.wipe(); }

private:
  void drawTitle(const Menu& menu);
  void drawProclamation(const Menu& menu, Color color);
  void drawPanel(const Menu& menu);
  int widthOf(const Menu& menu) const;
  const std::string& textOf(const Menu& menu) const;
  RowList listOf(const Menu& menu, int mostHeight = canvasHeight) const;

  Bus& bus_;
  const Settings& settings_;
  Sheet sheet_;
};

} // namespace kata::menus
