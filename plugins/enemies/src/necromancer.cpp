// The Necromancer summons Skeleton Warriors beside itself. Between summonings it shoots, and when
// it cannot shoot it chases.

#include "necromancer.hpp"

#include "art.hpp"

namespace kata::enemies {
namespace {

using Necromancer = Turn<NecromancerMemory, NecromancerSettings>;

const Name chanting = "summon";
const Name circle = "circle";

behaviours::Summon summon(const NecromancerSettings& it) {
  return {.kind = it.summons,
          .range = it.attackRange,
          .windup = it.summonWindup,
          .cooldown = it.summonCooldown,
          .most = it.maxSummons,
          .spacing = it.summonSpacing,
          .animation = chanting,
          .mark = circle};
}

behaviours::Shoot shoot(const NecromancerSettings& it) {
  return it.shot.fired(it.attackRange, it.damage, it.effect);
}

behaviours::Chase chase(const NecromancerSettings& it) {
  return {.closeTo = it.closeTo};
}

} // namespace

Necromancers::Necromancers(Context& game, Senses& senses, const NecromancerSettings& settings)
    : species_(game, senses, "necromancer", settings,
               Tasks<Necromancer>::of<UseBehaviour<summon, &NecromancerMemory::summon, 2>,
                                      UseBehaviour<shoot, &NecromancerMemory::shoot, 1>,
                                      UseBehaviour<chase, &NecromancerMemory::chase, 0>>()) {
  species_.onCheck = [&game](const NecromancerSettings& it, Node written) {
    checkArt(game, it, written, summon(it), shoot(it));
  };
}

} // namespace kata::enemies
