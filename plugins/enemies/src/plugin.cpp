// Each kind is a `Species`, which hears spawnEntity, think, damageTaken and entityDied, retains its
// creatures' bodies, health, sprites and holds on the room, and publishes their attacks.

#include "necromancer.hpp"
#include "rat.hpp"
#include "skeleton_warrior.hpp"
#include "spider.hpp"

#include <kata/atlas.hpp>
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
      : game_(game), settings_(game.settings<Settings>()), senses_(game.bus),
        rats_(game, senses_, settings_.rat), spiders_(game, senses_, settings_.spider),
        skeletonWarriors_(game, senses_, settings_.skeletonWarrior),
        necromancers_(game, senses_, settings_.necromancer) {}

  void check() {
    Images images(game_);
    const Node written = game_.settingsNode();
    const auto needs = [&](Node where, Name image, std::initializer_list<Name> animations) {
      if (!image || !images.check(where.at("image"), image.str())) return;
      for (const Name animation : animations)
        images.check(where.at("image"), image.str(), animation.text());
    };
    const auto needsShot = [&](Node kind, const ProjectileLook& look) {
      needs(kind.at("shot").at("look"), look.image, {look.animation, look.impact});
    };
    needs(written.at("rat"), settings_.rat.image, {"windup", "attack", "stunned", "charge"});
    needs(written.at("spider"), settings_.spider.image, {"windup", "attack", "stunned"});
    needs(written.at("skeletonWarrior"), settings_.skeletonWarrior.image,
          {"windup", "attack", "stunned", "rise"});
    needs(written.at("necromancer"), settings_.necromancer.image,
          {"windup", "attack", "stunned", "summon", "circle"});
    needsShot(written.at("spider"), settings_.spider.shot.look);
    needsShot(written.at("necromancer"), settings_.necromancer.shot.look);
  }

private:
  Context& game_;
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
