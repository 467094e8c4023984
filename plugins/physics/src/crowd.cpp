#include "crowd.hpp"

#include <algorithm>

namespace kata::physics {
namespace {

/// Enough overlap to count as a contact, and too little for Box2D to correct.
constexpr float touch = b2_linearSlop / 2;

/// Box2D finds no direction in which to part two circles with one centre, so this gives it one.
void partIfTwins(Solid& a, Solid& b, float& angle) {
  constexpr float goldenAngle = 137.5F; // spreads a whole stack evenly
  if (b2DistanceSquared(a.body->GetPosition(), b.body->GetPosition()) > 1e-8F) return;
  Solid& mover = a.fixed || (!b.fixed && b.entity > a.entity) ? b : a;
  if (mover.fixed) return;
  mover.body->SetTransform(mover.body->GetPosition() + toBox2d(fromAngle(angle) * 0.01F), 0);
  mover.body->SetAwake(true);
  angle += goldenAngle;
}

} // namespace

// Box2D keeps a contact for each pair that is close, touching or not. Its list is strewn about
// memory, and is walked soonest by a loop that decides nothing.
void Crowd::findClose(b2World& world) {
  close_.clear();
  for (b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext())
    close_.emplace_back(solidOf(contact->GetFixtureA()), solidOf(contact->GetFixtureB()));
}

void Crowd::findLimits(float shoveRatio) {
  limits_.clear();
  const auto add = [&](Solid& walker, const Solid& other, Vec2 toward, float gap) {
    if (walker.stride == Vec2{}) return;
    if (!other.fixed && walker.mass >= other.mass * shoveRatio) return;
    const bool meeting = dot(other.stride, toward) < 0;
    const float room = meeting ? gap / 2 : gap;
    // Giving way only shortens a stride, so one that cannot reach never will.
    if (room * room < 1.01F * dot(walker.stride, walker.stride))
      limits_.push_back({&walker, toward, room});
  };
  float angle = 0;
  for (const auto& [a, b] : close_) {
    if (!a || !b || !collide(*a, *b)) continue;
    const Vec2 between = b->position - a->position;
    const float apart = length(between);
    if (apart < 0.1F) partIfTwins(*a, *b, angle);
    const float gap = std::max(0.0F, apart - a->radius - b->radius + touch);
    const Vec2 toward = normalized(between);
    add(*a, *b, toward, gap);
    add(*b, *a, -toward, gap);
  }
}

void Crowd::giveWay(b2World& world, float shoveRatio) {
  findClose(world);
  findLimits(shoveRatio);
  for (const Limit& limit : limits_)
    if (const float excess = limit.excess(); excess > 0)
      limit.walker->stride -= limit.toward * excess;

  // Sliding off one body may lead into another. Merely slowing down cannot.
  constexpr float rounding = 1e-6F;
  for (const Limit& limit : limits_)
    if (const float excess = limit.excess(); excess > rounding)
      limit.walker->stride = limit.walker->stride * (limit.room / (limit.room + excess));
}

} // namespace kata::physics
