#include "fight_effects.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/sound.hpp>

namespace kata::bosses {

FightEffects::FightEffects(Context& game, const EffectSettings& settings)
    : bus_(game.bus), settings_(settings) {
  bus_.publishes<BossBar, Music, PlaySound, PlayAnimation, ShakeCamera, EmitParticles>();
}

void FightEffects::bill(Entity boss, const std::string& title) {
  bus_.retain(BossBar{.entity = boss, .title = title});
  bus_.retain(Music{.entity = boss, .track = settings_.music, .priority = settings_.musicPriority});
}

void FightEffects::dismiss(Entity boss) {
  bus_.withdraw<BossBar>(boss);
  bus_.withdraw<Music>(boss);
}

void FightEffects::play(const Flourish& flourish, Entity source, Vec2 at, float angle) {
  if (flourish.sound) bus_.publish(PlaySound{flourish.sound, source});
  if (flourish.shake > 0) bus_.publish(ShakeCamera{flourish.shake, flourish.seconds});
  if (flourish.animation)
    bus_.publish(PlayAnimation{.image = settings_.effects,
                               .animation = flourish.animation,
                               .x = at.x,
                               .y = at.y,
                               .seconds = flourish.seconds,
                               .lift = flourish.lift,
                               .angle = angle,
                               .layer = flourish.layer});
  if (flourish.sparks > 0)
    bus_.publish(EmitParticles{.x = at.x,
                               .y = at.y + flourish.lift,
                               .color = flourish.color,
                               .count = flourish.sparks,
                               .speed = 7,
                               .seconds = 0.7F});
}

} // namespace kata::bosses
