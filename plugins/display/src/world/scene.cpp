#include "world/scene.hpp"

#include "world/spans.hpp"

namespace kata::display {
namespace {

struct ShapeColours {
  Color fill;
  Color outline;
  Color rim; ///< just inside the outline
  Color progress;
  Color front; ///< the growing edge of the progress
};

ShapeColours coloursOf(const Shape& shape, double time) {
  const auto beat = static_cast<float>(std::cos(time * shape.pulse * 2 * std::numbers::pi));
  const Color fill = shape.fill.faded(0.7F + 0.3F * beat);
  const Color outline = shape.outline.faded(0.8F + 0.2F * beat);
  const Color bright = shape.outline.a > 0 ? outline : Color{fill.r, fill.g, fill.b, 200};
  return {fill, outline, outline.faded(0.3F), bright.faded(0.3F), bright.faded(0.7F)};
}

/// A figure's rows from `top` on, and the same with one and with two pixels peeled off all round.
class Peeled {
public:
  Peeled(const Figure& figure, int top) : figure_(figure), y_(top - 5) {
    for (int i = 0; i < 4; ++i) next();
  }

  void next() {
    ++y_;
    rows_ = {rows_[1], rows_[2], figure_.row(y_ + 2)};
    inner_ = {inner_[1], inner_[2], interior(rows_[0], rows_[1], rows_[2])};
  }
  const Spans& all() const { return rows_[0]; }
  const Spans& inner() const { return inner_[1]; }
  Spans core() const { return interior(inner_[0], inner_[1], inner_[2]); }

private:
  Figure figure_;
  int y_;
  std::array<Spans, 3> rows_;  // y to y + 2
  std::array<Spans, 3> inner_; // y - 1 to y + 1
};

/// Paints the pixels of a row that lie on slanting stripes, which move with the shape.
void paintStripes(Painter& painter, const Spans& spans, int y, Vec2 at, int period, int width,
                  Color color) {
  const int shift = y - static_cast<int>(at.x + at.y);
  for (const Span span : spans)
    for (int x = span.from - ((span.from + shift) % period + period) % period; x < span.to;
         x += period)
      if (const int from = std::max(x, span.from), to = std::min(x + width, span.to); from < to)
        painter.fill({static_cast<float>(from), static_cast<float>(y)},
                     {static_cast<float>(to - from), 1}, color);
}

/// Likewise on the dark squares of a chessboard, which break a line into dashes whichever way it
/// runs.
void paintDashes(Painter& painter, const Spans& spans, int y, Vec2 at, Color color) {
  constexpr int dash = 4;
  const int row = static_cast<int>(std::floor((static_cast<float>(y) - at.y) / dash));
  paintStripes(painter, spans, y, {at.x + static_cast<float>(row * dash), static_cast<float>(y)},
               2 * dash, dash, color);
}

void drawShape(Painter& painter, const Shape& shape, Vec2 at, bool friendly, double time) {
  const ShapeColours colours = coloursOf(shape, time);
  const Figure figure(shape, at);
  const auto top = static_cast<int>(std::max(at.y - figure.reach() - 1, 0.0F));
  const auto bottom = static_cast<int>(std::min(at.y + figure.reach() + 1, canvasSize.y));
  Peeled body(figure, top);
  Peeled grown(Figure(shape, at, fraction(shape.progress)), top);
  for (int y = top; y < bottom; ++y) {
    const auto paint = [&](const Spans& spans, Color color) {
      for (const Span span : spans)
        painter.fill({static_cast<float>(span.from), static_cast<float>(y)},
                     {static_cast<float>(span.to - span.from), 1}, color);
    };
    body.next();
    paint(body.all(), colours.fill);
    if (shape.progress > 0) {
      grown.next();
      paint(grown.inner(), colours.progress);
      paint(without(grown.all(), grown.inner()), colours.front);
    }
    if (friendly) {
      paintDashes(painter, without(body.all(), body.core()), y, at, colours.outline);
      continue;
    }
    constexpr int stripePeriod = 12;
    if (shape.progress > 0) paintStripes(painter, body.core(), y, at, stripePeriod, 2, colours.rim);
    paint(without(body.inner(), body.core()), colours.rim);
    paint(without(body.all(), body.inner()), colours.outline);
  }
}

} // namespace

void Scene::add(Depth depth, const Stamp& stamp) {
  if (!nearCanvas(stamp.pose.at, reachOf(*stamp.picture) * stamp.pose.scale.x + 1)) return;
  order_.emplace_back(depth, things_.size());
  things_.emplace_back(stamp);
}

void Scene::add(const Shape& shape, Vec2 world, const View& view, bool friendly) {
  if (!sane(world.x, world.y, shape.radius, shape.angle, shape.arc, shape.length, shape.width,
            shape.pulse))
    return;
  const Vec2 at = view.place(world);
  if (!nearCanvas(at, Figure(shape, at).reach())) return;
  order_.emplace_back(depthOf(shape.layer, world.y), things_.size());
  things_.emplace_back(PlacedShape{&shape, at, friendly});
}

void Scene::draw(Painter& painter, double time) {
  std::sort(order_.begin(), order_.end());
  for (const auto& [depth, index] : order_) {
    if (const auto* stamp = std::get_if<Stamp>(&things_[index]))
      painter.draw(*stamp->picture, stamp->pose, stamp->color, stamp->paint);
    else if (const auto* placed = std::get_if<PlacedShape>(&things_[index]))
      drawShape(painter, *placed->shape, placed->at, placed->friendly, time);
  }
  things_.clear();
  order_.clear();
}

} // namespace kata::display
