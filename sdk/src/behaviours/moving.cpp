// Chase, KeepAway, Follow and Blink.

#include "timing.hpp"

#include <kata/events/flourishes.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>

namespace kata::behaviours {
namespace {

constexpr int directions = 16;

Vec2 compassPoint(int point, float from = 0) {
  return fromAngle(from + 360.0F * static_cast<float>(point) / directions);
}

} // namespace

Outcome Chase::run(Actor& it, Memory&) const {
  if (it.distanceToTarget() <= closeTo && it.seesTarget())
    it.face(it.directionToTarget());
  else
    it.walkTo(it.target.position);
  return Outcome::RUNNING;
}

/// Once it has begun it goes a little further, so that it does not dither at the edge.
bool KeepAway::wants(const Actor& it, const Memory&, bool doing) const {
  constexpr float further = 0.5F;
  return it.distanceToTarget() < distance + (doing ? further : 0);
}

Outcome KeepAway::run(Actor& it, Memory& memory) const {
  if (memory.timer.done(it.now)) {
    memory.timer.start(it.now, it.common().lookInterval);
    memory.heading = {};
    const Grid grid = it.senses.grid();
    const float clearance = std::min(it.common().radius, 0.49F) * 0.9F;
    float farthest = it.distanceToTarget();
    for (int point = 0; point < directions; ++point) {
      const Vec2 step = it.position + compassPoint(point);
      const float away = kata::distance(step, it.target.position);
      if (away <= farthest || !grid.fits(it.position, step, clearance)) continue;
      farthest = away;
      memory.heading = compassPoint(point);
    }
  }
  it.move(memory.heading * it.common().speed);
  if (memory.heading == Vec2{}) it.face(it.directionToTarget());
  return Outcome::RUNNING;
}

bool Follow::wants(const Actor& it, const Memory&, bool doing) const {
  const auto player = it.senses.position(it.senses.player());
  if (!player) return false;
  const float away = distance(it.position, *player);
  if (it.target.entity) return away > (doing ? leash / 2 : leash);
  return away > (doing ? closeTo : closeTo * 1.5F);
}

Outcome Follow::run(Actor& it, Memory&) const {
  it.walkTo(it.senses.position(it.senses.player()).value_or(it.position));
  return Outcome::RUNNING;
}

void Blink::wake(Actor& it, Memory& memory) const {
  wakeWithin(it, memory, wakeTime);
}

bool Blink::wants(const Actor& it, const Memory& memory, bool doing) const {
  return doing || isReady(it, memory, range);
}

void Blink::start(Actor& it, Memory& memory) const {
  const Grid grid = it.senses.grid();
  const float first = it.game.random.range(0, 360);
  memory.cooldown.start(it.now, cooldown);
  memory.stage = 0;
  for (int point = 0; point < directions && memory.stage == 0; ++point) {
    memory.spot = xy(tileAt(it.target.position + compassPoint(point, first) * distance));
    if (grid.sees(it.target.position, memory.spot) && !grid.isWall(memory.spot)) memory.stage = 1;
  }
  if (memory.stage != 0) it.windUp(windup, animation);
}

Outcome Blink::run(Actor& it, Memory& memory) const {
  if (memory.stage == 0) return Outcome::DONE; // there is nowhere to go
  if (it.windingUp()) {
    const Vec2 offset = memory.spot - it.position;
    it.warn({.x = offset.x, .y = offset.y, .radius = it.common().radius * 1.5F});
    return Outcome::RUNNING;
  }
  for (const Vec2 at : {it.position, memory.spot})
    if (puff) it.game.bus.publish(PlayAnimation{image, puff, at.x, at.y, 0.4F, 0.25F});
  if (sound) it.game.bus.publish(PlaySound{sound, it.entity});
  it.game.bus.publish(MoveEntity{it.entity, memory.spot.x, memory.spot.y});
  return Outcome::DONE;
}

} // namespace kata::behaviours
