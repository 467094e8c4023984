#include "crowd.hpp"

#include <algorithm>

namespace kata::physics {
namespace {

/// Enough overlap to count as a contact, and too little for Box2D to correct.
constexpr float touch = b2_linearSlop / 2;

/// Visits each pair of bodies that can collide and are close, touching or not.
template <class Visit>
void eachPair(b2World& world, Visit visit) {
  for (b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
    Solid* a = solidOf(contact->GetFixtureA()->GetBody());
    Solid* b = solidOf(contact->GetFixtureB()->GetBody());
    if (a && b && collide(*a, *b)) visit(*a, *b);
  }
}

/// `walker` may go `room` further along `toward`, and no more.
struct Limit {
  Solid* walker;
  Vec2 toward;
  float room;

  float excess() const { return dot(walker->stride, toward) - room; }
};

std::vector<Limit> limitsIn(b2World& world, float shoveRatio) {
  std::vector<Limit> limits;
  const auto add = [&](Solid& walker, const Solid& other, Vec2 toward, float gap) {
    if (walker.stride == Vec2{}) return;
    if (!other.fixed && walker.mass >= other.mass * shoveRatio) return;
    const bool meeting = dot(other.stride, toward) < 0;
    limits.push_back({&walker, toward, meeting ? gap / 2 : gap});
  };
  eachPair(world, [&](Solid& a, Solid& b) {
    const Vec2 between = b.position - a.position;
    const float gap = std::max(0.0F, length(between) - a.radius - b.radius + touch);
    const Vec2 toward = normalized(between);
    add(a, b, toward, gap);
    add(b, a, -toward, gap);
  });
  return limits;
}

} // namespace

void giveWay(b2World& world, float shoveRatio) {
  const std::vector<Limit> limits = limitsIn(world, shoveRatio);
  for (const Limit& limit : limits)
    if (const float excess = limit.excess(); excess > 0)
      limit.walker->stride -= limit.toward * excess;

  // Sliding off one body may lead into another. Merely slowing down cannot.
  constexpr float rounding = 1e-6F;
  for (const Limit& limit : limits)
    if (const float excess = limit.excess(); excess > rounding)
      limit.walker->stride = limit.walker->stride * (limit.room / (limit.room + excess));
}

void partTwins(b2World& world) {
  constexpr float goldenAngle = 137.5F; // spreads a whole stack evenly
  float angle = 0;
  eachPair(world, [&](Solid& a, Solid& b) {
    if (b2DistanceSquared(a.body->GetPosition(), b.body->GetPosition()) > 1e-8F) return;
    Solid& mover = a.fixed || (!b.fixed && b.entity > a.entity) ? b : a;
    if (mover.fixed) return;
    mover.body->SetTransform(mover.body->GetPosition() + toBox2d(fromAngle(angle) * 0.01F), 0);
    mover.body->SetAwake(true);
    angle += goldenAngle;
  });
}

} // namespace kata::physics
