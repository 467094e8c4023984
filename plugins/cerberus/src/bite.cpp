// The middle head's Lunge and Bite.

#include "attacks.hpp"

#include <cerberus/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/sound.hpp>

namespace kata::cerberus {
namespace {

const Name pathTag = "warning";
const Name jawsTag = "warningEnd";
const Name overheadTag = "warningOverhead";

/// Marks all the floor that the jaws will pass within reach of: a lane with a rounded end.
void warn(Fight fight) {
  const Hound& hound = fight.hound;
  const BiteSettings& bite = fight.settings.bite;
  const Vec2 path = hound.bite.aim - fight.position();
  const bool moves = length(path) > 0.1F;
  Shape shape{.entity = hound.body(),
              .tag = pathTag,
              .form = Form::LANE,
              .radius = bite.reach,
              .angle = angleOf(path),
              .arc = moves ? 180.0F : 360.0F,
              .length = length(path),
              .width = 2 * bite.reach,
              .fill = bite.fill,
              .outline = bite.outline};
  const float front = hound.bite.timer.progress(hound.middle.now) * (shape.length + bite.reach);
  if (moves) {
    shape.progress = std::min(front / shape.length, 1.0F);
    fight.bus.retain(shape);
  }
  shape.tag = jawsTag;
  shape.form = Form::CIRCLE;
  shape.x = path.x;
  shape.y = path.y;
  shape.progress = std::max(front - shape.length, 0.0F) / bite.reach;
  fight.bus.retain(shape);
  if (length(path) > bite.reach / 2) return;
  // Held short by its tether, the hound stands on its own warning.
  shape.tag = overheadTag;
  shape.fill = transparent;
  shape.layer = Layer::AIR;
  fight.bus.retain(shape);
}

void dropWarning(Fight fight) {
  for (const Name tag : {pathTag, jawsTag, overheadTag})
    fight.bus.withdraw<Shape>(fight.hound.body(), tag);
}

void lunge(Fight fight) {
  Hound& hound = fight.hound;
  hound.bite.stage = BiteStage::LUNGE;
  hound.bite.timer.start(hound.middle.now, fight.settings.bite.seconds);
  dropWarning(fight);
  fight.bus.publish(AttackStart{hound.body()});
  fight.bus.publish(PlaySound{fight.settings.bite.sound, hound.body()});
}

/// Back, and to whichever side is further from the anchor, so that a tossed prey has a chance to
/// get clear.
Vec2 shove(Fight fight, Vec2 at, Vec2 prey) {
  const Vec2 back = normalized(prey - at);
  const Vec2 aside{-back.y, back.x};
  const float toss =
      std::copysign(fight.hound.placement.toss, dot(aside, prey - fight.hound.anchor));
  return back * fight.settings.bite.knockback + aside * toss;
}

} // namespace

void startBite(Fight fight, const Neighbour& prey) {
  Hound& hound = fight.hound;
  const BiteSettings& bite = fight.settings.bite;
  const Vec2 from = fight.position();
  const Vec2 leap = normalized(prey.position - from) * (bite.speed * bite.seconds);
  hound.bite = {
      .stage = BiteStage::WINDUP, .target = prey.entity, .aim = fight.tether().clamp(from + leap)};
  hound.bite.timer.start(hound.middle.now, bite.windup);
  warn(fight);
  fight.bus.publish(BiteWindup{hound.body()});
  fight.bus.publish(PlaySound{bite.windupSound, hound.body()});
}

void advanceBite(Fight fight) {
  const Bite& bite = fight.hound.bite;
  const bool due = bite.timer.done(fight.hound.middle.now);
  if (!fight.senses.alive(bite.target) || (bite.stage == BiteStage::LUNGE && due))
    endBite(fight);
  else if (bite.stage == BiteStage::WINDUP && due)
    lunge(fight);
  else if (bite.stage == BiteStage::WINDUP)
    warn(fight);
}

void landBite(Fight fight, Vec2 at) {
  Bite& bite = fight.hound.bite;
  if (bite.stage != BiteStage::LUNGE || bite.landed || !fight.able(Side::MIDDLE)) return;
  const auto prey = fight.senses.position(bite.target);
  if (!prey || !Fight::within(at, *prey, fight.settings.bite.reach)) return;
  // A dash that meets the jaws spends the bite, so one well-timed dash is a whole dodge.
  bite.landed = true;
  fight.bus.publish(DealDamage{.target = bite.target,
                               .amount = fight.settings.baseAttack,
                               .source = fight.hound.body(),
                               .push = shove(fight, at, *prey),
                               .via = "attack"});
}

void endBite(Fight fight) {
  Hound& hound = fight.hound;
  if (hound.bite.stage == BiteStage::READY) return;
  hound.bite = {};
  dropWarning(fight);
  hound.middle.cooldown.start(hound.middle.now, fight.settings.bite.cooldown);
  hound.turns.finish(Side::MIDDLE);
}

} // namespace kata::cerberus
