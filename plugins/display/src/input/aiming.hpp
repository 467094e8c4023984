#pragma once

#include "input/bindings.hpp"

#include <kata/events/player.hpp>

namespace kata::display {

/// What the world's picture should show of the aim.
struct AimShown {
  std::optional<Vec2> pointer; ///< on the canvas
  Vec2 toward;                 ///< with y up; at most 1 long, and shorter for a near aim
};

/// Retains `aim` for the mouse or the right stick, whichever the player is using.
class Aiming {
public:
  Aiming(Bus& bus, Bindings& bindings, const AimSettings& settings);

  enum class Use { POINTS, MOVES, CLICKS };
  /// Pointing at a screen does not begin to aim.
  void useMouse(Vec2 pointer, Use use);
  /// Call it before the key is pressed. One that attacks, with the mouse left alone, ends its aim.
  void useKey(const std::string& key);
  /// `hero` is the place on the canvas that the mouse aims from, if there is one.
  void update(std::optional<Vec2> hero, Vec2 stick);
  const AimShown& shown() const { return shown_; }

private:
  bool rightStickIsBound() const;

  Bus& bus_;
  Bindings& bindings_;
  AimSettings settings_;
  std::optional<Vec2> pointer_;
  Vec2 restedAt_; // where it was when it last counted as moved
  Ticks usedAt_ = 0;
  Ticks now_ = 0;
  AimShown shown_;
  std::optional<Aim> retained_;
};

} // namespace kata::display
