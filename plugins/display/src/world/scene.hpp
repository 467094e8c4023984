#pragma once

#include "screen/painter.hpp"
#include "world/depth.hpp"

#include <variant>

namespace kata::display {

/// One frame's sprites, shadows and shapes, gathered in any order and drawn from back to front.
class Scene {
public:
  struct Stamp {
    const Picture* picture = nullptr;
    Pose pose;
    Color color;
    Paint paint = Paint::LIT;
  };

  /// What is off the canvas is dropped. Of equal depths, the later is in front.
  void add(Depth depth, const Stamp& stamp);
  /// The shape is borrowed until `draw`. A `friendly` one has a dashed edge, and any other that
  /// grows, as a warning does, is striped.
  void add(const Shape& shape, Vec2 world, const View& view, bool friendly);
  /// Draws it all and forgets it. `time` drives pulses.
  void draw(Painter& painter, double time);

private:
  struct PlacedShape {
    const Shape* shape = nullptr;
    Vec2 at;
    bool friendly = false;
  };

  std::vector<std::variant<Stamp, PlacedShape>> things_;
  std::vector<std::pair<Depth, std::size_t>> order_;
};

} // namespace kata::display
