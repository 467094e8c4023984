#include "world/spans.hpp"

namespace kata::display {
namespace {

constexpr float far = 1e9F;

int firstPixelFrom(float x) {
  return static_cast<int>(std::ceil(std::clamp(x - 0.5F, -4.0F, canvasWidth + 4.0F)));
}

} // namespace

Spans common(const Spans& a, const Spans& b) {
  Spans both;
  for (const Span one : a)
    for (const Span other : b) {
      const Span overlap{std::max(one.from, other.from), std::min(one.to, other.to)};
      if (overlap.from < overlap.to) both.push_back(overlap);
    }
  return both;
}

Spans without(const Spans& a, const Spans& b) {
  Spans rest;
  for (Span span : a) {
    for (const Span hole : b) {
      if (hole.to <= span.from || hole.from >= span.to) continue;
      if (span.from < hole.from) rest.push_back({span.from, hole.from});
      span.from = hole.to;
    }
    if (span.from < span.to) rest.push_back(span);
  }
  return rest;
}

Spans interior(const Spans& above, const Spans& row, const Spans& below) {
  Spans narrowed;
  for (const Span span : row) narrowed.push_back({span.from + 1, span.to - 1});
  return common(common(narrowed, above), below);
}

Figure::Figure(const Shape& shape, Vec2 at, float grown)
    : form_(shape.form), at_(at),
      reach_(std::max(form_ == Form::LANE ? shape.length : shape.radius, 0.0F) * grown *
             pixelsPerUnit),
      halfWidth_(form_ == Form::LANE ? std::max(shape.width, 0.0F) * pixelsPerUnit / 2 : 0),
      arc_(shape.arc), along_(fromAngle(shape.angle)),
      rightEdge_(fromAngle(shape.angle - shape.arc / 2 + 90)),
      leftEdge_(fromAngle(shape.angle + shape.arc / 2 - 90)) {}

Spans Figure::row(int y) const {
  const float up = at_.y - (static_cast<float>(y) + 0.5F);
  return form_ == Form::LANE ? laneRow(up) : circleRow(up);
}

Spans Figure::circleRow(float up) const {
  if (std::abs(up) >= reach_ || arc_ <= 0) return {};
  const float half = std::sqrt(reach_ * reach_ - up * up);
  Spans disc = between(-half, half);
  if (arc_ >= 360) return disc;
  if (arc_ <= 180)
    return common(disc, common(halfPlane(rightEdge_, 0, up), halfPlane(leftEdge_, 0, up)));
  return without(disc, common(halfPlane(-rightEdge_, 0, up), halfPlane(-leftEdge_, 0, up)));
}

Spans Figure::laneRow(float up) const {
  const Vec2 across{-along_.y, along_.x};
  return common(common(halfPlane(along_, 0, up), halfPlane(-along_, -reach_, up)),
                common(halfPlane(across, -halfWidth_, up), halfPlane(-across, -halfWidth_, up)));
}

Spans Figure::between(float left, float right) const {
  const Span span{firstPixelFrom(at_.x + left), firstPixelFrom(at_.x + right)};
  return span.from < span.to ? Spans{span} : Spans{};
}

/// The part of a row that lies at least `least` from the figure's place along `normal`.
Spans Figure::halfPlane(Vec2 normal, float least, float up) const {
  const float needed = least - normal.y * up;
  if (std::abs(normal.x) < 1e-5F) return needed <= 0 ? between(-far, far) : Spans{};
  return normal.x > 0 ? between(needed / normal.x, far) : between(-far, needed / normal.x);
}

} // namespace kata::display
