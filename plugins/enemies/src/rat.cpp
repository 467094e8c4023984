// The Rat works out where the player is, then charges in a straight line at that spot. If it
// reaches the player it bites and rests. A miss leaves it stunned, and then it charges again.

#include "rat.hpp"

#include "art.hpp"

#include <limits>

namespace kata::enemies {
namespace {

using Rat = Turn<RatMemory, RatSettings>;

const Name charging = "charge";

behaviours::Charge charge(const RatSettings& rat) {
  return {.range = std::numeric_limits<float>::max(),
          .needsSight = false,
          .speed = rat.speed,
          .reach = rat.reach,
          .windup = rat.windup,
          .followThrough = rat.biteTime,
          .cooldown = rat.restTime,
          .wakeTime = rat.wakeTime,
          .stunTime = rat.stunTime,
          .restAfterMiss = 0,
          .stallShare = rat.stallShare,
          .damage = rat.damage,
          .knockback = rat.knockback,
          .effect = rat.effect,
          .running = charging};
}

} // namespace

Rats::Rats(Context& game, Senses& senses, const RatSettings& settings)
    : species_(game, senses, "rat", settings,
               Tasks<Rat>::of<UseBehaviour<charge, &RatMemory::charge, 0>>()) {
  species_.onCheck = [&game](const RatSettings& rat, Node written) {
    checkArt(game, rat, written, charge(rat));
  };
}

} // namespace kata::enemies
