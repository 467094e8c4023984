#pragma once

#include <kata/bus.hpp>
#include <kata/events/input.hpp>
#include <kata/events/player.hpp>
#include <kata/math.hpp>

namespace kata::bot {

/// The bot's hands: all that it ever publishes goes through here.
class Keys {
public:
  explicit Keys(Bus& bus) : bus_(bus) { bus.publishes<ActionPressed, ActionHeld, Aim>(); }

  void press(Name action) { bus_.publish(ActionPressed{{action}}); }

  /// Holds the keys of the nearest of a keyboard's eight directions, or none.
  void steer(Vec2 way) {
    constexpr float halfASector = 0.3827F; // the sine of 22.5 degrees
    way = normalized(way);
    hold("left", way.x < -halfASector);
    hold("right", way.x > halfASector);
    hold("down", way.y < -halfASector);
    hold("up", way.y > halfASector);
  }

  /// As with the mouse.
  void aim(Vec2 way) { bus_.retain(Aim{angleOf(way)}); }

private:
  void hold(Name action, bool down) {
    if (down)
      bus_.retain(ActionHeld{action});
    else
      bus_.withdraw<ActionHeld>(action);
  }

  Bus& bus_;
};

} // namespace kata::bot
