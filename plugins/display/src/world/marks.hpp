#pragma once

#include "input/aiming.hpp"
#include "screen/graphics.hpp"
#include "world/subjects.hpp"

namespace kata::display {

/// Where the line from the canvas's middle to a place off it comes within `inset` of the edge.
/// Nothing for a place that is on the canvas.
std::optional<Vec2> edgeToward(Vec2 place, float inset);

/// What is drawn over the world and the HUD to guide the player: the reticle, and at the edge of
/// the canvas an arrow for each enemy and open exit that is beyond it.
class Marks {
public:
  static constexpr std::array all{"reticle", "aim",  "aimSlant",   "barbs",
                                  "enemy",   "exit", "enemySlant", "exitSlant"};

  Marks(Bus& bus, Name image);

  void draw(Graphics& graphics, const View& view, std::span<const Subject> subjects,
            std::optional<Vec2> hero, const AimShown& aim) const;

private:
  /// `way` has y down.
  void point(Graphics& graphics, const std::string& mark, Vec2 at, Vec2 way, Color tint = {}) const;

  Bus& bus_;
  Name image_;
};

} // namespace kata::display
