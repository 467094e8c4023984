#include "corpses.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/sound.hpp>

namespace kata::cerberus {

Corpses::Corpses(Context& game, Variants<Settings>& variants)
    : bus_(game.bus), variants_(variants) {
  game.memory.transient("corpses", burning_);
}

void Corpses::lay(Entity room, Vec2 at, const Variety& variety) {
  const Settings& settings = variants_.of(variety);
  const DeathSettings& death = settings.death;
  const Entity entity = bus_.mint(room);
  burning_[entity] = {.at = at, .variety = variety};
  bus_.retain(Sprite{.entity = entity,
                     .image = settings.look.image,
                     .animation = "body_death",
                     .seconds = death.seconds,
                     .x = at.x,
                     .y = at.y});
  bus_.publish(ShakeCamera{death.shake, death.seconds / 2});
  bus_.publish(PlaySound{death.sound});
}

void Corpses::burn() {
  for (auto it = burning_.begin(); it != burning_.end();)
    it = bus_.exists(it->first) && burn(it->first, it->second) ? std::next(it) : burning_.erase(it);
}

bool Corpses::burn(Entity entity, Corpse& corpse) {
  const DeathSettings& death = variants_.of(corpse.variety).death;
  const auto [x, y] = corpse.at;
  const float progress = toSeconds(++corpse.age) / death.seconds;
  if (progress >= 1) {
    // The bones stay, and are walked over.
    bus_.withdraw<Light>(entity);
    if (const Sprite* sprite = bus_.get<Sprite>(entity)) {
      Sprite bones = *sprite;
      bones.layer = Layer::FLOOR;
      bus_.retain(bones);
    }
    return false;
  }
  const float heat = fromAngle(180 * progress).y;
  bus_.retain(Light{entity, {}, x, y, 3 + 5 * heat, death.glow.faded(heat), 0.4F});
  if (constexpr Ticks emberEvery = 6; corpse.age % emberEvery == 0)
    bus_.publish(EmitParticles{.x = x,
                               .y = y,
                               .color = death.embers,
                               .count = static_cast<int>(12 * heat),
                               .speed = 3 + 5 * heat,
                               .angle = 90,
                               .arc = 170,
                               .seconds = 0.8F});
  return true;
}

} // namespace kata::cerberus
