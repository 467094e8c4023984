#pragma once

#include "drawing/sheet.hpp"

#include <kata/controls.hpp>

namespace kata::menus {

/// What the player has asked of the top menu.
struct Gesture {
  Command command = Command::BACK;
  int by = 0; ///< for ADJUST: one choice to the left or right, or 0 for the next, round at the end
  bool backwards = false;
};

/// Turns keys, held directions and the pointer into a moved selection, or a gesture.
class Steering {
public:
  struct Listener {
    std::function<void(Gesture)> gesture;
    std::function<void()> moved;
    std::function<void()> pauseKey; ///< with no menu open
  };

  Steering(Context& game, const Settings& settings, MenuStack& menus, Sheet& sheet,
           Listener listener);

  /// Call it when a menu has opened or closed.
  void menusChanged();
  /// Repeats a held direction.
  void tick();

private:
  struct Held {
    Name direction;
    Ticks ticks = 0;

    BOOST_DESCRIBE_CLASS(Held, (), (direction, ticks), (), ())
  };

  bool attentive() const;
  void press(Name action);
  void push(Name direction, bool fresh);
  void select(int row, InputDevice device);
  void goBack();
  std::optional<Spot> hover(int x, int y);
  void click(const PointerPressed& press);
  void scroll(int lines);

  Bus& bus_;
  const Settings& settings_;
  MenuStack& menus_;
  Sheet& sheet_;
  Listener listener_;
  Controls controls_;
  Held held_;
};

} // namespace kata::menus
