#include "looks.hpp"

#include <kata/atlas.hpp>
#include <kata/events/camera.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/sound.hpp>

namespace kata::cerberus {
namespace {

const Name bodyTag = "body";
const Name auraTag = "aura";

// All four layers stand just behind the side heads' centres, so that fire and frost on any head
// are drawn over them.
constexpr float bodyDepth = -0.3F;
constexpr float auraDepth = -0.28F;
constexpr float sideDepth = -0.26F;
constexpr float middleDepth = -0.24F;

std::string animationOf(Side side, std::string_view pose) {
  constexpr std::array prefixes{"left_", "middle_", "right_"};
  return prefixes[static_cast<std::size_t>(side)] + std::string(pose);
}

float lengthOf(const Timer& timer) {
  return toSeconds(timer.until - timer.from);
}

/// What the layers share. The lift moves them as one, which keeps each head on its collar.
Sprite layerOf(Fight fight, Side side) {
  const Hound& hound = fight.hound;
  const LookSettings& look = fight.settings.look;
  Sprite sprite{.entity = fight.hound.head(side).layer, .image = look.image};
  if (hound.bite.stage == BiteStage::LUNGE)
    sprite.lift = look.leap * fromAngle(180 * hound.bite.timer.progress(hound.middle.now)).y;
  if (fight.frozen(side)) {
    sprite.tint = look.frozenTint;
    sprite.fps = 0;
  }
  return sprite;
}

void showBody(Fight fight) {
  const Hound& hound = fight.hound;
  Sprite sprite = layerOf(fight, Side::MIDDLE);
  sprite.tag = bodyTag;
  sprite.depth = bodyDepth;
  sprite.shadow = fight.settings.radius + 0.3F;
  if (hound.bite.stage == BiteStage::READY) {
    sprite.animation = hound.velocity == Vec2{} ? "body_idle" : "body_walk";
  } else {
    sprite.animation = hound.bite.stage == BiteStage::WINDUP ? "body_windup" : "body_lunge";
    sprite.seconds = lengthOf(hound.bite.timer);
  }
  fight.bus.retain(sprite);
}

void showHead(Fight fight, Side side) {
  const Head& head = fight.hound.head(side);
  const Bite& bite = fight.hound.bite;
  Sprite sprite = layerOf(fight, side);
  sprite.depth = side == Side::MIDDLE ? middleDepth : sideDepth;
  if (head.dead) {
    sprite.animation = animationOf(side, "stump");
  } else if (side == Side::MIDDLE && bite.stage != BiteStage::READY) {
    sprite.animation = animationOf(side, bite.stage == BiteStage::WINDUP ? "windup" : "attack");
    sprite.seconds = lengthOf(bite.timer);
  } else if (head.gesturing.running(head.now)) {
    sprite.animation = animationOf(side, head.gesture.text());
    sprite.seconds = lengthOf(head.gesturing);
    sprite.take = static_cast<int>(head.gesturing.from);
  } else {
    sprite.animation = animationOf(side, "idle");
  }
  fight.bus.retain(sprite);
}

void showGlow(Fight fight, Side side) {
  const Head& head = fight.hound.head(side);
  const LookSettings& look = fight.settings.look;
  const bool enraged = fight.hound.turns.enraged;
  const Color glow = enraged && side == Side::MIDDLE ? look.auraGlow : fight.settingsOf(side).glow;
  fight.bus.retain(Light{
      .entity = head.entity, .y = 0.4F, .radius = look.glowRadius, .color = glow, .flicker = 0.2F});
  if (!enraged) return;
  Sprite aura = layerOf(fight, side);
  aura.tag = auraTag;
  aura.animation = animationOf(side, "aura");
  aura.luminous = true;
  aura.depth = auraDepth;
  fight.bus.retain(aura);
}

} // namespace

void checkArt(Context& game, const Settings& settings, Node written) {
  Images images(game);
  std::vector<Name> layers{"body_idle",  "body_walk",  "body_windup",
                           "body_lunge", "body_death", "middle_windup"};
  for (const Side side : sides)
    for (const char* pose : {"idle", "hurt", "attack", "roar", "death", "stump", "aura"})
      layers.emplace_back(animationOf(side, pose));

  const ProjectileLook& fireball = settings.fireball.look;
  images.checkAll(written.at("look").at("image"), settings.look.image, layers);
  images.checkAll(written.at("look").at("effects"), settings.look.effects,
                  {"mist", "link", "ring", "stone"});
  images.checkAll(written.at("fireball").at("look").at("image"), fireball.image,
                  {fireball.animation, fireball.impact});
}

void gesture(Head& head, Name pose, float seconds) {
  head.gesture = pose;
  head.gesturing.start(head.now, seconds);
}

void flinch(Fight fight, Side side) {
  Head& head = fight.hound.head(side);
  if (fight.able(side) && head.gesturing.done(head.now))
    gesture(head, "hurt", fight.settings.look.hurtTime);
}

void roar(Fight fight) {
  const RoarSettings& roar = fight.settings.roar;
  for (const Side side : sides)
    if (fight.able(side)) gesture(fight.hound.head(side), "roar", roar.seconds);
  fight.bus.publish(ShakeCamera{roar.shake, roar.seconds});
  fight.bus.publish(PlaySound{roar.sound, fight.hound.body()});
}

void showChain(Fight fight, Vec2 wallAnchor) {
  constexpr float behindAll = -100;
  const ChainSettings& chain = fight.settings.chain;
  const Name image = fight.settings.look.effects;
  const Entity body = fight.hound.body();
  fight.bus.retain(
      Chain{.entity = body,
            .image = image,
            .animation = "link",
            .anchor = wallAnchor,
            .x = chain.offset.x,
            .y = chain.offset.y,
            .length = distance(wallAnchor, fight.hound.anchor + chain.offset) + chain.slack,
            .spacing = chain.spacing,
            .depth = behindAll});
  // The ring is the wall's, and outlasts the hound.
  fight.bus.retain(Sprite{.entity = fight.bus.mint(fight.senses.room()),
                          .image = image,
                          .animation = "ring",
                          .x = wallAnchor.x,
                          .y = wallAnchor.y});
}

void showHound(Fight fight) {
  showBody(fight);
  for (const Side side : sides) {
    const Head& head = fight.hound.head(side);
    showHead(fight, side);
    if (!head.dead) showGlow(fight, side);
    // While the view rests on the hound, the bars would cover a player at the door.
    if (fight.hound.entering || !fight.bus.exists(head.entity)) continue;
    fight.bus.retain(BossBar{head.entity, fight.hound.body(), fight.settings.title,
                             fight.settingsOf(side).label, static_cast<int>(side),
                             fight.hound.turns.enraged && !head.dead});
  }
}

void showHeadDeath(Fight fight, Side side) {
  const Head& head = fight.hound.head(side);
  const DeathSettings& death = fight.settings.death;
  const auto [x, y] = fight.position();
  fight.bus.withdraw<Light>(head.entity);
  fight.bus.withdraw<Sprite>(head.layer, auraTag);
  fight.bus.publish(PlayAnimation{.image = fight.settings.look.image,
                                  .animation = animationOf(side, "death"),
                                  .x = x,
                                  .y = y,
                                  .seconds = death.headTime});
  fight.bus.publish(ShakeCamera{death.shake / 2, death.headTime / 2});
  fight.bus.publish(PlaySound{death.headSound, fight.hound.body()});
}

} // namespace kata::cerberus
