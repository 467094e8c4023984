#pragma once

#include "input/actions.hpp"
#include "input/aiming.hpp"
#include "screen/window.hpp"

namespace kata::display {

/// The mouse is a pointer while a screen wants one. Otherwise it aims, and its buttons are keys.
class Mouse {
public:
  Mouse(Bus& bus, Actions& actions, Aiming& aiming, Ticks rest);

  /// Takes any event, and passes over those that are not the mouse's.
  void handle(const sf::Event& event, const Window& window);
  /// Call it after a frame's events: of many moves only the last is published.
  void reportMove();
  bool points() const { return !bus_.all<PointerWanted>().empty(); }

private:
  void press(const std::string& button, Vec2 at);
  void click(Vec2 at, bool secondary);

  Bus& bus_;
  Actions& actions_;
  Aiming& aiming_;
  Vec2 pointer_{-1, -1}; ///< as last published
  std::optional<Vec2> moved_;
  std::array<Tapping, 2> clicking_; ///< the left button and the right
  std::optional<Vec2> clickedAt_;   ///< nothing while the clicks began in play
  Ticks rest_;
  Ticks now_ = 0;
};

} // namespace kata::display
