#include "chambers/chamber.hpp"

#include "chambers/encounter.hpp"
#include "chambers/furnishing.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/words.hpp>

namespace kata::descent {
namespace {

std::string doorLabel(const Promise& promise, const Level& level, const ChamberWords& words) {
  return level.isBoss() && level.boss ? level.boss->name : labelOf(promise, words);
}

/// A region goes through its pieces in an order of its own, so that none comes twice while others
/// are left.
const Piece* pieceFor(const Route& route, const Level& level, Step step, PieceUse use) {
  const Dice region = route.dice("pieces")(step.depth - level.index);
  const auto order = region.shuffled(route.pools.pieces.all, [&](const Piece& it) {
    return it.use == use && it.belongsIn(*level.region) ? it.weight : 0;
  });
  if (order.empty()) return nullptr;
  const std::size_t share = std::max<std::size_t>(order.size() / level.chambers, 1);
  return order[(level.index * share + step.door % share) % order.size()];
}

/// Likewise none comes twice in a region.
std::string titleFor(const Route& route, const Level& level, Step step) {
  const std::vector<std::string>& titles = level.region->titles;
  if (titles.empty()) return "";
  const int first =
      route.dice("titles")(step.depth - level.index).below(static_cast<int>(titles.size()));
  return titles[(first + level.index) % titles.size()];
}

void addDoors(RoomFile& room, const Route& route, const FloorPlan& plan, int depth,
              const ChamberWords& words) {
  const std::vector<Promise> promises = route.doorsTo(depth);
  std::vector<Tile> doors = plan.all(mark::door);
  std::ranges::sort(doors);
  if (promises.size() == 1) doors = {doors[1]};
  if (promises.size() == 2) doors.erase(doors.begin() + 1);
  // The first door is not always the westernmost.
  const int turn = route.dice("order")(depth).below(static_cast<int>(doors.size()));
  for (int door = 0; door < std::ssize(promises); ++door) {
    const Vec2 at = xy(doors[(door + turn) % doors.size()]);
    room.exits.push_back({std::to_string(door),
                          at.x,
                          at.y,
                          Step{depth, door}.roomId(),
                          doorLabel(promises[door], route.at(depth), words),
                          {doorsOpen.str()},
                          words.prizeFirst});
  }
}

void addHost(RoomFile& room, const Reward& reward, Vec2 at, Dice dice) {
  if (const Name npc = dice("npc").anyOf(reward.npcs)) room.npcs.push_back({npc, at.x, at.y});
  if (const Name kind = dice("fixture").anyOf(reward.fixtures))
    room.fixtures.push_back({kind, at.x, at.y});
}

} // namespace

std::string labelOf(const Promise& promise, const ChamberWords& words) {
  if (!promise.reward) return words.nothing;
  return fillAsWritten(promise.reward->name, {{"god", promise.god ? promise.god->name : ""}});
}

std::optional<Chamber> generate(const Route& route, Step step, const std::vector<Foe>& foes,
                                const ChamberWords& words) {
  const Level level = route.at(step.depth);
  if (!level.region) return std::nullopt;
  const Boss* boss = level.isBoss() ? level.boss : nullptr;
  const Reward* reward = route.behind(step).reward;
  const bool fight = !reward || reward->fight;
  const Piece* piece = boss    ? route.pools.pieces.find(boss->piece)
                       : fight ? nullptr
                               : pieceFor(route, level, step, PieceUse::CALM);
  if (!piece) piece = pieceFor(route, level, step, PieceUse::FIGHT);
  if (!piece) return std::nullopt;

  const Dice dice = route.dice("chamber")(step.depth)(step.door);
  const FloorPlan plan(*piece, dice("plan"),
                       fight && step.depth > 1 ? route.settings.trapChance : 0,
                       route.settings.pitChance);
  const std::string name = boss ? boss->title : titleFor(route, level, step);
  Chamber chamber{{.title = fill(words.title, {{"depth", std::to_string(step.depth)},
                                               {"name", name.empty() ? level.region->name : name}}),
                   .theme = level.region->theme,
                   .music = boss ? boss->music : Name(),
                   .grace = route.settings.grace,
                   .layout = plan.text(),
                   .art = piece->art,
                   .start = xy(plan.all(mark::start).at(0))},
                  xy(plan.all(mark::reward).at(0))};
  RoomFile& room = chamber.room;
  furnish(room, plan, *level.region, route.settings, dice("furnishing"));
  addDoors(room, route, plan, step.depth + 1, words);
  if (reward) addHost(room, *reward, chamber.prizeAt, dice);
  if (boss)
    for (const Spawn& it : boss->spawns)
      room.enemies.push_back({it.kind, it.x, it.y, it.with ? toJson(it.with) : "", 1});
  else if (fight)
    room.enemies = drawEncounter(route, level, reward, foes, plan, dice("encounter"));
  return chamber;
}

} // namespace kata::descent
