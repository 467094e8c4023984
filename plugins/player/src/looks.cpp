#include "looks.hpp"

#include "actions.hpp"

#include <kata/events/hud.hpp>

namespace kata::player {
namespace {

const Name weaponTag("weapon");

/// One pose, as seen from three sides.
struct Views {
  Name down;
  Name up;
  Name side;
};

const Views idle{"idle_down", "idle_up", "idle_side"};
const Views run{"run_down", "run_up", "run_side"};
const Views attacking{"attack_down", "attack_up", "attack_side"};
const Views dashing{"dash_down", "dash_up", "dash_side"};

/// Diagonals are drawn from the side, with room to spare so that a stick does not flicker there.
bool sideways(Vec2 direction) {
  return std::abs(direction.x) > 0.8F * std::abs(direction.y);
}

Name seenFrom(const Views& views, Vec2 direction) {
  if (sideways(direction)) return views.side;
  return direction.y > 0 ? views.up : views.down;
}

Vec2 heading(const HeroState& hero) {
  return hero.swing ? hero.swing->aim : hero.facing;
}

Grip between(const Grip& from, const Grip& to, float progress) {
  const float left = 1 - std::min(progress, 1.0F);
  const float eased = 1 - left * left;
  return {std::lerp(from.angle, to.angle, eased), std::lerp(from.reach, to.reach, eased), to.frame};
}

Grip gripDuring(const Settings& settings, const Swing& swing, Ticks now) {
  const Attack& attack = attackOf(settings, swing);
  const Grip& carried = weaponOf(settings, swing.weapon).carried;
  // It is fully drawn half way through the wind-up, and held there.
  if (!swing.struck) return between(carried, attack.drawn, 2 * swing.windup.progress(now));
  const float elapsed = toSeconds(now - swing.recovery.from + 1);
  return between(attack.drawn, attack.struck, elapsed / settings.look.swingTime);
}

Shape aimMark(const Senses& senses, const Settings& settings, const HeroState& hero,
              const Swing& swing) {
  const Attack& attack = attackOf(settings, swing);
  const Vec2 from = senses.position(hero.entity).value_or(Vec2{});
  const float untilWall = senses.grid().cast(from, from + swing.aim * swing.reach).value_or(1);
  return {.entity = hero.entity,
          .form = attack.shot ? Form::LANE : Form::CIRCLE,
          .radius = swing.reach,
          .angle = angleOf(swing.aim),
          .arc = attack.arc,
          .length = swing.reach * untilWall,
          .width = attack.shot ? 2 * attack.shot->radius : 0,
          .fill = settings.look.aimFill,
          .outline = settings.look.aimOutline,
          .progress = swing.windup.progress(hero.now)};
}

HudSlot slotFor(Entity hero, Name tag, const Slot& slot, Name action) {
  return {hero, tag, slot.order, slot.image, slot.icon, action, slot.label};
}

} // namespace

bool facesLeft(Vec2 direction) {
  return sideways(direction) && direction.x < 0;
}

float artAngle(float heading, bool flip) {
  return std::remainder(flip ? heading - 180 : heading, 360.0F);
}

float handOffset(const Settings& settings, const Swing& swing) {
  if (sideways(swing.aim) || attackOf(settings, swing).shot) return 0;
  return std::copysign(settings.look.hand, swing.aim.y);
}

Sprite bodySprite(const Settings& settings, const HeroState& hero) {
  const Look& look = settings.look;
  const Vec2 direction = heading(hero);
  Sprite sprite{.entity = hero.entity,
                .image = look.image,
                .fps = look.runFps,
                .flip = facesLeft(direction),
                .shadow = look.shadow,
                .showsThrough = look.showsThrough};
  if (hero.dead) {
    sprite.animation = "death";
    sprite.seconds = look.deathTime;
  } else if (hero.dash.running(hero.now)) {
    sprite.animation = seenFrom(dashing, direction);
  } else if (const auto& swing = hero.swing) {
    sprite.animation = seenFrom(attacking, direction);
    sprite.fps = 0;
    if (swing->struck) sprite.frame = swing->recovery.progress(hero.now) < 0.5F ? 1 : 2;
  } else if (hero.hurt.running(hero.now)) {
    sprite.animation = "hurt";
    sprite.seconds = look.hurtTime;
  } else if (hero.walk != Vec2{}) {
    sprite.animation = seenFrom(run, direction);
  } else {
    sprite.animation = seenFrom(idle, direction);
    sprite.fps = look.idleFps;
  }
  return sprite;
}

Sprite weaponSprite(const Settings& settings, const HeroState& hero, Name weapon) {
  const auto& swing = hero.swing;
  const Weapon& held = weaponOf(settings, swing ? swing->weapon : weapon);
  const Vec2 direction = heading(hero);
  const bool away = !sideways(direction) && direction.y > 0;

  // At rest it is carried beside the body, in the right hand, whichever way the hero faces.
  const bool flip = facesLeft(direction) || (!swing && !sideways(direction) && !away);
  const Grip grip = swing ? gripDuring(settings, *swing, hero.now) : held.carried;
  const float forward = swing ? angleOf(direction) : (flip ? 180.0F : 0.0F);
  const float pointing = forward + (flip ? -grip.angle : grip.angle);
  const Vec2 hand = fromAngle(swing ? pointing : forward) * grip.reach;
  const bool behind = away || (swing && direction.y > 0.5F);
  return {.entity = hero.entity,
          .tag = weaponTag,
          .image = held.image,
          .animation = held.animation,
          .fps = 0,
          .frame = grip.frame,
          .x = hand.x + (swing ? handOffset(settings, *swing) : 0),
          .lift = settings.look.chest + hand.y,
          .flip = flip,
          .angle = artAngle(pointing, flip),
          .depth = behind ? -0.05F : 0.05F,
          .showsThrough = settings.look.showsThrough};
}

void showHero(Bus& bus, const Senses& senses, const Settings& settings, const HeroState& hero,
              Name weapon) {
  bus.retain(bodySprite(settings, hero));
  if (hero.dead || hero.dash.running(hero.now) || (!weapon && !hero.swing))
    bus.withdraw<Sprite>(hero.entity, weaponTag);
  else
    bus.retain(weaponSprite(settings, hero, weapon));

  if (const auto& swing = hero.swing; swing && !swing->struck && attackOf(settings, *swing).steers)
    bus.retain(aimMark(senses, settings, hero, *swing));
  else
    bus.withdraw<Shape>(hero.entity);
}

void showSlots(Bus& bus, const Settings& settings, const HeroState& hero, const Arms& arms,
               int dashes) {
  const Name held = arms.inHand();
  for (const Weapon& each : settings.armoury) {
    HudSlot slot = slotFor(hero.entity, each.id, each.slot, each.action);
    slot.selected = each.id == held;
    if (arms.has(each))
      bus.retain(slot);
    else
      bus.withdraw<HudSlot>(hero.entity, each.id);
  }
  for (const auto& [action, slot] : {std::pair(actions::attack, &settings.attackSlot),
                                     {actions::heavyAttack, &settings.heavyAttackSlot}})
    if (held)
      bus.retain(slotFor(hero.entity, action, *slot, action));
    else
      bus.withdraw<HudSlot>(hero.entity, action);
  HudSlot dash = slotFor(hero.entity, actions::dash, settings.dash.slot, actions::dash);
  const int left = std::max(dashes - hero.dashesSpent, 0);
  dash.readiness = left > 0 ? 1 : dashes > 0 ? hero.dashCooldown.progress(hero.now) : 0;
  if (dashes > 1) dash.count = left;
  bus.retain(dash);
}

} // namespace kata::player
