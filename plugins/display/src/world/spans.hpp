#pragma once
// Shapes as runs of whole pixels, a row at a time, which is what keeps their edges crisp.

#include "screen/pixels.hpp"

#include <boost/container/static_vector.hpp>

namespace kata::display {

/// The pixels from `from` up to, but not including, `to`.
struct Span {
  int from = 0;
  int to = 0;

  friend bool operator==(Span, Span) = default;
};

/// From left to right, and none touching another. A figure has at most two in a row, and peeling
/// it twice cannot make more than ten of them.
using Spans = boost::container::static_vector<Span, 16>;

Spans common(const Spans& a, const Spans& b);
Spans without(const Spans& a, const Spans& b);
/// The pixels of `row` whose four neighbours are all in the figure too.
Spans interior(const Spans& above, const Spans& row, const Spans& below);

/// A `Shape` at a place on the canvas, grown to a share of its full size.
class Figure {
public:
  Figure(const Shape& shape, Vec2 at, float grown = 1);

  /// The pixels whose centres it covers, as far as just outside the canvas.
  Spans row(int y) const;
  /// No part of it is further than this from its place.
  float reach() const { return reach_ + halfWidth_; }

private:
  Spans circleRow(float up) const;
  Spans laneRow(float up) const;
  Spans between(float left, float right) const;
  Spans halfPlane(Vec2 normal, float least, float up) const;

  Form form_;
  Vec2 at_;
  float reach_;
  float halfWidth_;
  float arc_;
  Vec2 along_;
  Vec2 rightEdge_; // the normals of an arc's two straight edges, pointing into it
  Vec2 leftEdge_;
};

} // namespace kata::display
