#include "generated_rooms.hpp"

#include <kata/definitions.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>

#include <limits>

namespace kata::rooms {
namespace {

constexpr int mostSeeds = std::numeric_limits<int>::max();

template <class Map, class Test>
std::vector<Name> idsWhere(const Map& rooms, Test test) {
  std::vector<Name> ids;
  for (const auto& [id, room] : rooms)
    if (test(id, room)) ids.push_back(id);
  return ids;
}

} // namespace

GeneratedRooms::GeneratedRooms(Context& game, Progress& progress, AllRooms& allRooms,
                               KnownRooms& known)
    : game_(game), progress_(progress), allRooms_(allRooms), known_(known) {
  game.bus.publishes<RoomWanted, RoomForgotten>();
  game.memory.transient("awaited", awaited_);
}

// A fresh room that has not been entered may have been defined for this very game to begin in.
void GeneratedRooms::beginGame() {
  awaited_ = {};
  const auto isSpent = [](Name, const DefinedRoom& room) {
    return room.lifetime == Lifetime::PLAYTHROUGH ||
           (room.lifetime == Lifetime::VISIT && room.entered);
  };
  for (const Name id : idsWhere(allRooms_.defined(), isSpent)) allRooms_.drop(id);
}

void GeneratedRooms::define(const DefineRoom& request) {
  const bool answers = awaited_ && request.roomId == awaited_;
  allRooms_.define(request, request.fresh ? Lifetime::VISIT
                            : answers     ? Lifetime::PLAYTHROUGH
                                          : Lifetime::RUN);
}

const PluginInfo* GeneratedRooms::providerOf(Name id) const {
  if (!id || allRooms_.hasFile(id)) return nullptr;
  const Name current = currentName(game_.bus, "rooms", id.text());
  return allRooms_.hasFile(current) ? nullptr
                                    : kata::providerOf(game_.bus, "rooms", current.text());
}

bool GeneratedRooms::isFresh(Name id) const {
  const auto found = allRooms_.defined().find(id);
  return found != allRooms_.defined().end() && found->second.lifetime == Lifetime::VISIT;
}

const Room* GeneratedRooms::toEnter(Name id) {
  const Room* room = allRooms_.find(id);
  const bool spent = room && isFresh(room->id) && allRooms_.defined().at(room->id).entered;
  return spent && providerOf(id) ? nullptr : room;
}

bool GeneratedRooms::ask(Name id, bool resumed) {
  const PluginInfo* provider = toEnter(id) ? nullptr : providerOf(id);
  if (!provider || provider->status != PluginStatus::ON) return false;
  awaited_ = currentName(game_.bus, "rooms", id.text());
  if (progress_.seed == 0) progress_.seed = 1 + game_.random.below(mostSeeds);
  const auto saved = resumed ? progress_.fresh.find(awaited_) : progress_.fresh.end();
  Random own{static_cast<std::int64_t>(awaited_.id()) ^ progress_.seed};
  game_.bus.publish(RoomWanted{awaited_, own.below(mostSeeds),
                               saved != progress_.fresh.end() ? saved->second.number
                                                              : progress_.freshVisits + 1});
  return true;
}

/// Returns whether what is remembered under its id is of another visit.
bool GeneratedRooms::beginFreshVisit(Name id, bool resumed) {
  const DefinedRoom& definition = allRooms_.defined().at(id);
  const std::string digest = digestOf(*allRooms_.find(id));
  const auto [held, first] = progress_.fresh.try_emplace(id);
  const bool same = definition.entered || (resumed && held->second.digest == digest);
  if (first || !(same || resumed)) held->second.number = ++progress_.freshVisits;
  held->second.digest = digest;
  return !first && !same;
}

void GeneratedRooms::arrive(const Room& room, bool resumed) {
  if (!isFresh(room.id))
    progress_.fresh.erase(room.id);
  else if (beginFreshVisit(room.id, resumed))
    forget(room.id);
  allRooms_.markEntered(room.id);

  const auto isPassed = [&](Name id, const DefinedRoom& other) {
    const bool ahead = !other.entered && std::ranges::count(room.exits, id, &Exit::to) != 0;
    return other.lifetime == Lifetime::VISIT && id != room.id && !ahead;
  };
  for (const Name id : idsWhere(allRooms_.defined(), isPassed)) {
    allRooms_.drop(id);
    known_.forget(id, progress_);
  }
  const auto isLeft = [&](Name id, const FreshVisit&) {
    return id != room.id && id != progress_.lostRoomId;
  };
  for (const Name id : idsWhere(progress_.fresh, isLeft)) {
    progress_.fresh.erase(id);
    forget(id);
  }
  known_.visit(room.id, true, progress_);
}

void GeneratedRooms::forget(Name id) {
  for (auto* rooms : {&progress_.cleared, &progress_.visited, &progress_.passed})
    std::erase(*rooms, id);
  progress_.beaten.erase(id);
  progress_.returns.erase(id);
  std::erase_if(progress_.postponed, [&](const Postponed& it) { return it.roomId == id; });
  known_.forget(id, progress_);
  game_.bus.publish(RoomForgotten{id});
}

// An exit that waits for a fact is no sure way out.
bool GeneratedRooms::strands(Name id, Name plugin) {
  const Room* room = allRooms_.find(id);
  if (!room || allRooms_.hasFile(id)) return false;
  return std::ranges::none_of(room->exits, [&](const Exit& exit) {
    if (!exit.when.empty() || exit.to == id) return false;
    const PluginInfo* provider = providerOf(exit.to);
    return toEnter(exit.to) ||
           (provider && provider->status == PluginStatus::ON && provider->tag != plugin);
  });
}

} // namespace kata::rooms
