#include "life.hpp"

#include "attacks.hpp"
#include "looks.hpp"

#include <cerberus/events.hpp>
#include <kata/events/camera.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/events/spawning.hpp>

namespace kata::cerberus {
namespace {

const Name entranceTag = "entrance";

struct Attack {
  float range;
  bool underWay;
  void (*start)(Fight, const Neighbour&);
  void (*advance)(Fight);
  void (*end)(Fight);
};

Attack attackOf(Fight fight, Side side) {
  const Settings& settings = fight.settings;
  const Hound& hound = fight.hound;
  if (side == Side::LEFT)
    return {settings.mist.range, bool(hound.mist.cloud), castMist, advanceMist, endMist};
  if (side == Side::MIDDLE)
    return {settings.bite.range, hound.bite.stage != BiteStage::READY, startBite, advanceBite,
            endBite};
  return {settings.fireball.range, bool(hound.fireballTarget), aimFireball, advanceFireball,
          endFireball};
}

bool ready(Fight fight, Side side) {
  const Head& head = fight.hound.head(side);
  const Attack attack = attackOf(fight, side);
  if (!fight.able(side) || attack.underWay || head.cooldown.running(head.now)) return false;
  const auto prey = fight.prey(side);
  return prey && Fight::within(fight.position(side), prey->position, attack.range);
}

void takeTurns(Fight fight) {
  for (const Side side : sides)
    if (const Attack attack = attackOf(fight, side); attack.underWay) attack.advance(fight);
  for (const Side side : fight.hound.turns.grant([&](Side one) { return ready(fight, one); }))
    attackOf(fight, side).start(fight, *fight.prey(side));
}

Vec2 wantedVelocity(Fight fight) {
  const Bite& bite = fight.hound.bite;
  const Vec2 from = fight.position();
  if (fight.hound.entering || !fight.able(Side::MIDDLE) || bite.stage == BiteStage::WINDUP)
    return {};
  if (bite.stage == BiteStage::LUNGE) return approach(from, bite.aim, fight.settings.bite.speed);
  const auto prey = fight.prey(Side::MIDDLE);
  if (!prey || Fight::within(from, prey->position, fight.settings.closeTo)) return {};
  const Vec2 destination = fight.tether().clamp(prey->position);
  return Fight::within(from, destination, 0) ? Vec2{}
                                             : approach(from, destination, fight.settings.speed);
}

void setVelocity(Fight fight, Vec2 velocity) {
  fight.hound.velocity = velocity;
  fight.bus.retain(Velocity{fight.hound.body(), velocity.x, velocity.y});
}

void retainBody(Fight fight) {
  const Hound& hound = fight.hound;
  fight.bus.retain(Body{.entity = hound.body(),
                        .x = hound.anchor.x,
                        .y = hound.anchor.y,
                        .radius = fight.settings.radius,
                        .mass = fight.settings.mass,
                        .fixed = fight.settings.speed == 0 || hound.middle.dead,
                        .layer = "enemy",
                        .walkSpeed = fight.settings.speed});
}

void mountHead(Fight fight, Head& head, const SideHeadSettings& settings) {
  const Entity body = fight.hound.body();
  head = {.entity = fight.bus.mint(body),
          .layer = fight.bus.mint(body),
          .maxHealth = fight.settings.health * fight.settings.sideHealthShare};
  fight.bus.retain(EntityKind{head.entity, "cerberusHead"});
  fight.bus.retain(Attachment{head.entity, body, settings.offset.x, settings.offset.y});
  fight.bus.retain(Attachment{head.layer, body});
}

void makeEntrance(Fight fight) {
  const EntranceSettings& entrance = fight.settings.entrance;
  Hound& hound = fight.hound;
  const Ticks elapsed = hound.now - 1;
  if (elapsed == toTicks(entrance.roarAfter)) {
    roar(fight);
    fight.bus.publish(ShowBanner{fight.settings.title, entrance.subtitle});
  }
  hound.entering = elapsed < toTicks(entrance.seconds);
  if (hound.entering && elapsed < toTicks(entrance.cameraTime)) {
    fight.bus.retain(CameraFocus{.entity = hound.body(),
                                 .tag = entranceTag,
                                 .priority = entrance.cameraPriority,
                                 .seconds = entrance.cameraEase});
    fight.bus.retain(ControlLock{hound.body(), entranceTag});
  } else {
    fight.bus.withdraw<CameraFocus>(hound.body(), entranceTag);
    fight.bus.withdraw<ControlLock>(hound.body(), entranceTag);
  }
}

} // namespace

void assemble(Fight fight) {
  const Settings& settings = fight.settings;
  Hound& hound = fight.hound;
  const Placement& placement = hound.placement;
  hound.entering = placement.entrance;
  hound.middle.layer = hound.body();
  hound.middle.maxHealth = settings.health;
  retainBody(fight);
  mountHead(fight, hound.left, settings.heads.left);
  mountHead(fight, hound.right, settings.heads.right);
  for (const Side side : sides) {
    const Head& head = hound.head(side);
    fight.bus.retain(
        Fighter{head.entity, settings.faction, head.maxHealth, fight.settingsOf(side).radius});
    fight.bus.retain(RoomHold{head.entity});
  }
  if (placement.wallAnchor) showChain(fight, *placement.wallAnchor);
  fight.bus.retain(
      Music{.entity = hound.body(), .track = settings.music, .priority = settings.musicPriority});
  fight.bus.publish(CerberusAssembled{hound.left.entity, hound.body(), hound.right.entity});
}

void think(Fight fight) {
  Hound& hound = fight.hound;
  ++hound.now;
  for (const Side side : sides)
    if (fight.able(side)) ++hound.head(side).now;
  if (hound.entering) makeEntrance(fight);
  if (!hound.entering) takeTurns(fight);
  advanceRockfall(fight);
  setVelocity(fight, wantedVelocity(fight));
}

void resolve(Fight fight) {
  const Tether tether = fight.tether();
  Vec2 at = fight.position();
  if (!tether.holds(at)) {
    at = tether.clamp(at);
    fight.bus.publish(MoveEntity{fight.hound.body(), at.x, at.y});
    setVelocity(fight, tether.restrain(at, fight.hound.velocity));
  }
  landBite(fight, at);
  applyMist(fight);
}

void checkRage(Fight fight) {
  Hound& hound = fight.hound;
  float health = 0;
  float maxHealth = 0;
  for (const Side side : sides) {
    Head& head = hound.head(side);
    if (const auto* most = fight.bus.get<UpdateMaxHealth>(head.entity))
      head.maxHealth = most->maxHealth;
    if (const auto* left = fight.bus.get<UpdateHealth>(head.entity)) health += left->health;
    maxHealth += head.maxHealth;
  }
  if (health <= 0) return;

  const auto passed = [&](float share) { return health <= maxHealth * share; };
  const auto due = std::ranges::count_if(fight.settings.phasesAt, passed);
  if (hound.phase < due) roar(fight);
  while (hound.phase < due) fight.bus.publish(PhaseStarted{hound.middle.entity, ++hound.phase});
  if (hound.turns.enraged || !passed(fight.settings.enrageShare)) return;

  hound.turns.enraged = true;
  for (const Side side : sides)
    if (const Entity head = hound.head(side).entity; fight.senses.alive(head))
      fight.bus.publish(EnragePhaseStarted{head});
  roar(fight);
}

void loseHead(Fight fight, Side side) {
  Head& head = fight.hound.head(side);
  head.dead = true;
  attackOf(fight, side).end(fight);
  fight.bus.withdraw<RoomHold>(head.entity);
  showHeadDeath(fight, side);
  if (side != Side::MIDDLE) return;
  setVelocity(fight, {});
  retainBody(fight);
}

} // namespace kata::cerberus
