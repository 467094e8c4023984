// The Necromancer summons Skeleton Warriors beside itself. Between summonings it shoots, and when
// it cannot shoot it chases.

#include "necromancer.hpp"

#include "chase.hpp"

namespace kata::enemies {
namespace {

using Necromancer = Turn<NecromancerMemory, Coven>;

constexpr std::array<Vec2, 8> summonOffsets{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// Neighbouring spots are exactly one apart, and rounding must not bring them nearer.
constexpr float rounding = 1e-4F;

const Name circle = "circle";

bool isTaken(const Necromancer& it, Vec2 spot) {
  const float spacing = it.settings.summonSpacing;
  const auto crowds = [&](Vec2 at) { return distance(at, spot) < spacing - rounding; };
  const auto isEnemyThere = [&](const Neighbour& other) {
    return other.entity != it.entity && other.faction != it.settings.hunts &&
           crowds(other.position);
  };
  return !it.senses.isReachable(spot) || std::ranges::any_of(it.settings.justSummoned, crowds) ||
         std::ranges::any_of(it.senses.fighters().within(spot, spacing), isEnemyThere);
}

std::optional<Vec2> firstFreeOffset(const Necromancer& it) {
  for (const Vec2 offset : summonOffsets)
    if (!isTaken(it, it.position + offset)) return offset;
  return std::nullopt;
}

struct Summon {
  static inline const Name name = "summon";

  static int priority(const Necromancer& it) {
    const bool ready =
        it.memory.summonCooldown.done(it.now) && it.distanceToTarget() <= it.settings.attackRange;
    return ready || it.doing(name) ? 2 : notNow;
  }

  static void start(Necromancer& it) {
    it.memory.summonCooldown.start(it.now, it.settings.summonCooldown);
    std::erase_if(it.memory.summons, [&](Entity summon) { return !it.senses.alive(summon); });
    if (!atCap(it) && firstFreeOffset(it)) it.windUp(it.settings.summonWindup, "summon");
  }

  /// The spot is chosen anew each tick, so that it is free when the skeleton comes.
  static Outcome run(Necromancer& it) {
    const std::optional<Vec2> offset = atCap(it) ? std::nullopt : firstFreeOffset(it);
    if (!offset) return Outcome::DONE;
    if (it.windingUp()) {
      drawCircle(it, *offset);
      return Outcome::RUNNING;
    }
    const Vec2 spot = it.position + *offset;
    it.memory.summons.push_back(it.summon("skeletonWarrior", spot));
    it.settings.justSummoned.push_back(spot);
    return Outcome::DONE;
  }

  static void stop(Necromancer& it) { it.game.bus.withdraw<Sprite>(it.entity, circle); }

private:
  static bool atCap(const Necromancer& it) {
    return std::ssize(it.memory.summons) >= it.settings.maxSummons;
  }

  static void drawCircle(Necromancer& it, Vec2 offset) {
    it.game.bus.retain(Sprite{.entity = it.entity,
                              .tag = circle,
                              .image = it.settings.image,
                              .animation = circle,
                              .x = offset.x,
                              .y = offset.y,
                              .luminous = true,
                              .layer = Layer::FLOOR});
  }
};

struct CastBolt : Shoot<Necromancer> {
  static int priority(const Necromancer& it) {
    return wanted(it, it.settings.attackRange) ? 1 : notNow;
  }
};

} // namespace

Necromancers::Necromancers(Context& game, Senses& senses, const NecromancerSettings& settings)
    : species_(game, senses, "necromancer", {settings, justSummoned_},
               Tasks<Necromancer>::of<Summon, CastBolt, Chase<Necromancer>>()) {
  game.bus.onFirst<Think>([this](const Think&) { justSummoned_.clear(); });
  species_.onSpawn = [](Necromancer& it, const SpawnEntity&) {
    CastBolt::wake(it);
    it.memory.summonCooldown.start(it.now, it.settings.summonCooldown);
  };
}

} // namespace kata::enemies
