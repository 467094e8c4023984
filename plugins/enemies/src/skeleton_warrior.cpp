// The Skeleton Warrior chases the player around walls, and strikes where they stood when it raised
// its sword.

#include "skeleton_warrior.hpp"

#include "art.hpp"

namespace kata::enemies {
namespace {

using Skeleton = Turn<SkeletonWarriorMemory, SkeletonWarriorSettings>;

behaviours::Strike strike(const SkeletonWarriorSettings& it) {
  return {.range = it.attackRange,
          .reach = it.reach,
          .arc = it.arc,
          .windup = it.windup,
          .followThrough = it.followThrough,
          .cooldown = it.cooldown,
          .damage = it.damage,
          .knockback = it.knockback,
          .effect = it.effect};
}

behaviours::Chase pursue(const SkeletonWarriorSettings& it) {
  return {.closeTo = it.closeTo};
}

} // namespace

SkeletonWarriors::SkeletonWarriors(Context& game, Senses& senses,
                                   const SkeletonWarriorSettings& settings)
    : species_(game, senses, "skeletonWarrior", settings,
               Tasks<Skeleton>::of<UseBehaviour<strike, &SkeletonWarriorMemory::strike, 1>,
                                   UseBehaviour<pursue, &SkeletonWarriorMemory::chase, 0>>()) {
  species_.onCheck = [&game](const SkeletonWarriorSettings& it, Node written) {
    checkArt(game, it, written, strike(it));
  };
}

} // namespace kata::enemies
