// The Skeleton Warrior chases the player around walls, and strikes where they stood when it raised
// its sword.

#include "skeleton_warrior.hpp"

#include "chase.hpp"

namespace kata::enemies {
namespace {

using Skeleton = Turn<SkeletonWarriorMemory, SkeletonWarriorSettings>;

struct Strike {
  static inline const Name name = "strike";

  static int priority(const Skeleton& it) {
    if (it.doing(name)) return 1;
    const bool near = it.distanceToTarget() <= it.settings.attackRange;
    return near && it.memory.cooldown.done(it.now) && it.seesTarget() ? 1 : notNow;
  }

  static void start(Skeleton& it) {
    it.memory.aim = angleOf(it.directionToTarget());
    it.memory.struck = false;
    it.windUp(it.settings.windup);
    it.warn({.radius = it.settings.reach, .angle = it.memory.aim, .arc = it.settings.arc});
  }

  static Outcome run(Skeleton& it) {
    if (it.windingUp()) return Outcome::RUNNING;
    if (!it.memory.struck) swing(it);
    return it.memory.followThrough.running(it.now) ? Outcome::RUNNING : Outcome::DONE;
  }

private:
  static void swing(Skeleton& it) {
    // By centre, so that whoever seems to stand outside the warning is outside it.
    it.game.bus.publish(HitArea{.source = it.entity,
                                .faction = it.settings.faction,
                                .x = it.position.x,
                                .y = it.position.y,
                                .radius = it.settings.reach,
                                .angle = it.memory.aim,
                                .arc = it.settings.arc,
                                .amount = it.settings.damage,
                                .knockback = it.settings.knockback,
                                .byCentre = true});
    it.play("attack", it.settings.followThrough);
    it.memory.struck = true;
    it.memory.followThrough.start(it.now, it.settings.followThrough);
    it.memory.cooldown.start(it.now, it.settings.cooldown);
  }
};

} // namespace

SkeletonWarriors::SkeletonWarriors(Context& game, Senses& senses,
                                   const SkeletonWarriorSettings& settings)
    : species_(game, senses, "skeletonWarrior", settings,
               Tasks<Skeleton>::of<Strike, Chase<Skeleton>>()) {
  game.bus.publishes<HitArea>();
}

} // namespace kata::enemies
