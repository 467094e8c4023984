// The Spider makes for the farthest tile from which it would see the player, keeping out of their
// way, and spits whenever it has them in sight.

#include "spider.hpp"

#include "art.hpp"

namespace kata::enemies {
namespace {

using Spider = Turn<SpiderMemory, SpiderSettings>;

constexpr std::size_t mostPlans = 16;
constexpr float arrived = 0.005F;

behaviours::Shoot spit(const SpiderSettings& it) {
  return it.shot.fired(it.shot.range, it.damage, it.effect);
}

SpiderSettings sharing(SpiderSettings settings, Plans& plans) {
  settings.plans = &plans;
  return settings;
}

struct Withdraw {
  static inline const Name name = "withdraw";
  static int priority(const Spider&) { return 0; }

  static void run(Spider& it) {
    const Grid grid = it.senses.grid();
    const Tile here = tileAt(it.position);
    Lookouts& plan = sharedPlan(it, grid);
    std::optional<Tile>& goal = it.memory.goal;
    goal = plan.choose(grid, it.target.position, here, goal, it.settings.keepShare);
    if (!goal || isSettled(it, xy(*goal))) return it.face(it.directionToTarget());

    const Vec2 step = xy(plan.waysTo(grid, *goal).next(here).value_or(*goal)) - it.position;
    it.move(normalized(step) * std::min(it.settings.speed, length(step) / tickSeconds));
  }

private:
  static Lookouts& sharedPlan(const Spider& it, const Grid& grid) {
    Plans& plans = *it.settings.plans;
    const std::pair key(tileAt(it.target.position), it.settings.berth);
    if (plans.size() >= mostPlans && !plans.contains(key)) plans.clear();
    return plans.try_emplace(key, grid, key.first, key.second).first->second;
  }

  /// On its goal, or with as good a view beside whoever got there first.
  static bool isSettled(const Spider& it, Vec2 goal) {
    const float away = distance(it.position, goal);
    if (away <= arrived) return true;
    const float elbowRoom = 2 * it.settings.radius;
    if (away > 2 * elbowRoom || !it.seesTarget()) return false;
    const std::vector<Neighbour> there = it.senses.fighters().within(goal, elbowRoom);
    return !there.empty() && there.front().entity != it.entity;
  }
};

} // namespace

Spiders::Spiders(Context& game, Senses& senses, SpiderSettings settings)
    : species_(game, senses, "spider", sharing(std::move(settings), plans_),
               Tasks<Spider>::of<UseBehaviour<spit, &SpiderMemory::shot, 1>, Withdraw>()) {
  game.bus.on<RoomGrid>([this](const RoomGrid&) { plans_.clear(); });
  game.bus.onWithdrawn<RoomGrid>([this](const RoomGrid&) { plans_.clear(); });
  species_.onCheck = [&game](const SpiderSettings& it, Node written) {
    checkArt(game, it, written, spit(it));
  };
}

} // namespace kata::enemies
