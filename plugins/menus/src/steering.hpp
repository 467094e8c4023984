#pragma once

#include "menu_stack.hpp"

namespace kata::menus {

/// What the player has asked of the top menu.
struct MenuRequest {
  Command command = Command::BACK;
  int by = 0; ///< for ADJUST: one choice to the left or right, or 0 for the next, round at the end
  bool backwards = false;
};

/// Turns the player's gestures into a moved selection, or a request.
class Steering {
public:
  struct Listener {
    std::function<void(MenuRequest)> request;
    std::function<void()> moved;
    std::function<void()> pauseKey; ///< with no menu open
  };

  Steering(Context& game, MenuStack& menus, Listener listener);

  /// Call it when a menu has opened or closed.
  void menusChanged();
  /// Notes whether another plugin's screen lies over the menus. Call it before drawing them.
  void settle();
  ScreenControls& controls() { return controls_; }

private:
  void follow(const Gesture& gesture);

  Bus& bus_;
  MenuStack& menus_;
  Listener listener_;
  Controls pauseKey_;
  ScreenControls controls_;
};

} // namespace kata::menus
