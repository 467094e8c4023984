// Slimey Boy crawls to the nearest human, swells, and bursts. The burst is the end of it, and does
// more harm the more health it had left.

#include "slimey_boy.hpp"

#include "prey.hpp"

namespace kata::bosses {
namespace {

using Slime = Turn<SlimeyBoyMemory, SlimeyBoySettings>;

void play(const Slime& slime, const Flourish& flourish) {
  slime.settings.effects->play(flourish, slime.entity, slime.position);
}

SlimeyBoySettings playing(SlimeyBoySettings settings, FightEffects& effects) {
  settings.effects = &effects;
  return settings;
}

struct Swell {
  static inline const Name name = "swell";
  static int priority(const Slime& slime) {
    const bool near = slime.distanceToTarget() <= slime.settings.swellRange;
    return near || slime.doing(name) ? 1 : notNow;
  }

  static void start(Slime& slime) {
    slime.windUp(slime.settings.swellTime, "swell");
    slime.warn({.radius = slime.settings.burstRadius});
    play(slime, slime.settings.flourishes.swell);
  }

  static void run(Slime& slime) {
    const auto* health = slime.game.bus.get<UpdateHealth>(slime.entity);
    if (!slime.windingUp() && health) burst(slime, health->health);
  }

private:
  static void burst(Slime& slime, float health) {
    const SlimeyBoySettings& settings = slime.settings;
    const float damage = settings.damage + settings.damagePerHealth * health;
    for (const Neighbour& prey :
         preyWithin(slime.senses, settings.hunts, slime.position, settings.burstRadius)) {
      const Vec2 push = normalized(prey.position - slime.position) * settings.knockback;
      slime.game.bus.publish(DealDamage{.target = prey.entity,
                                        .amount = damage,
                                        .source = slime.entity,
                                        .push = push,
                                        .via = "attack"});
    }
    slime.game.bus.publish(SetHealth{slime.entity, 0});
    slime.memory.burst = true;
  }
};

struct Crawl {
  static inline const Name name = "crawl";
  static int priority(const Slime&) { return 0; }
  static void run(Slime& slime) { slime.walkTo(slime.target.position); }
};

} // namespace

SlimeyBoys::SlimeyBoys(Context& game, Senses& senses, FightEffects& effects, Victory& victory,
                       const SlimeyBoySettings& settings)
    : species_(game, senses, slimeyBoyKind, playing(settings, effects),
               Tasks<Slime>::of<Swell, Crawl>()) {
  game.bus.publishes<SetHealth>();
  species_.onSpawn = [&effects](Slime& slime, const SpawnEntity&) {
    effects.bill(slime.entity, slime.settings.title);
  };
  species_.onDeath = [&effects, &victory](Slime& slime) {
    const SlimeyBoyFlourishes& flourishes = slime.settings.flourishes;
    play(slime, slime.memory.burst ? flourishes.burst : flourishes.death);
    effects.dismiss(slime.entity);
    victory.slimeyBoyDied();
  };
}

} // namespace kata::bosses
