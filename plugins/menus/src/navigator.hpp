#pragma once

#include "pages/pages.hpp"

namespace kata::menus {

/// Opens and closes menus, and retains what goes with them: the pause, music and a key's capture.
class Navigator {
public:
  /// `changed` is called after each opening or closing.
  Navigator(Context& game, const Settings& settings, const Pages& pages,
            std::function<void()> changed);

  void open(Menu menu);
  void closeTop();
  void closeAll();
  /// Brings the entries of the open menus up to date.
  void refresh();
  /// Opens a notice in place of any other.
  void notify(Text text);
  void play(Name sound);

  MenuStack menus;

private:
  void pop();
  void changed();

  Bus& bus_;
  const Settings& settings_;
  const Pages& pages_;
  std::function<void()> changed_;
};

} // namespace kata::menus
