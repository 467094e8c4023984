#include "known_rooms.hpp"

#include <kata/events/map.hpp>

namespace kata::rooms {

KnownRooms::KnownRooms(Context& game, AllRooms& allRooms)
    : bus_(game.bus), allRooms_(allRooms), facts_(game) {
  bus_.publishes<KnownRoom>();
  game.memory.transient("charted", shown_);
}

void KnownRooms::showAll(const Progress& progress) {
  // A save from before visits were kept still knows the rooms that it cleared.
  visited_ = {progress.visited.begin(), progress.visited.end()};
  visited_.insert(progress.cleared.begin(), progress.cleared.end());
  facts_.clear();
  for (const Name id : visited_) showFacts(id, progress);
  leadsTo_.clear();
  ledFrom_.clear();
  std::set<Name> stale = visited_;
  for (const Name id : visited_) stale.merge(link(id));
  for (const auto& [id, shown] : shown_) stale.insert(id);
  for (const Name id : stale) retain(id, progress);
}

void KnownRooms::visit(Name id, bool stays, Progress& progress) {
  if (!visited_.insert(id).second) {
    if (!stays) ++progress.returns[id];
    return showFacts(id, progress);
  }
  progress.visited.push_back(id);
  show(id, progress);
}

void KnownRooms::showFacts(Name id, const Progress& progress) {
  const int returns = progress.returns.contains(id) ? progress.returns.at(id) : 0;
  facts_.show("visits." + id.str(), visited_.contains(id) ? 1.0 + returns : 0);
  facts_.show("cleared." + id.str(), List<Name>(progress.cleared).contains(id) ? 1 : 0);
}

void KnownRooms::show(Name id, const Progress& progress) {
  showFacts(id, progress);
  std::set<Name> stale = ledFrom_[id];
  stale.insert(id);
  if (visited_.contains(id)) stale.merge(link(id));
  for (const Name each : stale) retain(each, progress);
}

void KnownRooms::forget(Name id, const Progress& progress) {
  if (!List<Name>(progress.visited).contains(id)) visited_.erase(id);
  const std::set<Name> ends = link(id);
  show(id, progress);
  for (const Name end : ends) retain(end, progress);
  for (auto* links : {&leadsTo_, &ledFrom_})
    std::erase_if(*links, [](const auto& it) { return it.second.empty(); });
}

std::set<Name> KnownRooms::link(Name id) {
  std::set<Name> ends = std::exchange(leadsTo_[id], {});
  for (const Name end : ends) ledFrom_[end].erase(id);
  if (const Room* room = allRooms_.find(id)) {
    for (const Exit& exit : room->exits) {
      if (exit.secret && !visited_.contains(exit.to)) continue;
      leadsTo_[id].insert(exit.to);
      ledFrom_[exit.to].insert(id);
      ends.insert(exit.to);
    }
  }
  return ends;
}

bool KnownRooms::isKnown(Name id) {
  const auto isVisited = [this](Name it) { return visited_.contains(it); };
  return (isVisited(id) || std::ranges::any_of(ledFrom_[id], isVisited)) && allRooms_.find(id);
}

void KnownRooms::retain(Name id, const Progress& progress) {
  if (!isKnown(id)) {
    if (shown_.erase(id) != 0) bus_.withdraw<KnownRoom>(id);
    return;
  }
  shown_[id] = true;
  link(id);
  const Room& room = *allRooms_.find(id);
  const bool seen = visited_.contains(id);
  std::vector<Name> neighbours;
  for (const Exit& exit : room.exits)
    if ((seen || visited_.contains(exit.to)) && isKnown(exit.to) &&
        !List<Name>(neighbours).contains(exit.to))
      neighbours.push_back(exit.to);
  const MapCell cell = room.map.value_or(MapCell{});
  const bool safe = room.enemySpawns.empty() || List<Name>(progress.cleared).contains(id);
  bus_.retain(KnownRoom{id, room.title, cell.region, cell.x, cell.y, room.map.has_value(), seen,
                        seen && safe, neighbours});
}

} // namespace kata::rooms
