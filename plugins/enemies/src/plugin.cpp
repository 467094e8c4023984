// Each kind is a `Species`, which hears spawnEntity, think, damageTaken and entityDied, retains its
// creatures' bodies, health, sprites and holds on the room, and publishes their attacks.

#include "necromancer.hpp"
#include "rat.hpp"
#include "skeleton_warrior.hpp"
#include "spider.hpp"

#include <kata/plugin.hpp>

namespace kata::enemies {
namespace {

struct Settings {
  RatSettings rat;
  SpiderSettings spider;
  SkeletonWarriorSettings skeletonWarrior;
  NecromancerSettings necromancer;
};
KATA_STRUCT(Settings, (rat, spider, skeletonWarrior, necromancer));

class Enemies {
public:
  explicit Enemies(Context& game)
      : settings_(game.settings<Settings>()), senses_(game.bus),
        rats_(game, senses_, settings_.rat), spiders_(game, senses_, settings_.spider),
        skeletonWarriors_(game, senses_, settings_.skeletonWarrior),
        necromancers_(game, senses_, settings_.necromancer) {}

private:
  Settings settings_;
  Senses senses_;
  Rats rats_;
  Spiders spiders_;
  SkeletonWarriors skeletonWarriors_;
  Necromancers necromancers_;
};

} // namespace
} // namespace kata::enemies

KATA_PLUGIN(kata::enemies::Enemies);
