#include "fight/clearing.hpp"

#include "fight/spawn_keys.hpp"

#include <kata/definitions.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/providers.hpp>

#include <algorithm>

namespace kata::rooms {
namespace {

template <class T>
bool addOnce(std::vector<T>& list, const T& value) {
  const bool fresh = std::ranges::count(list, value) == 0;
  if (fresh) list.push_back(value);
  return fresh;
}

Node factSetBy(Node event) {
  return event[identityOf<SetFact>.name];
}

bool recordsVictory(Node event) {
  return factSetBy(event) || event[identityOf<Checkpoint>.name];
}

} // namespace

Clearing::Clearing(Context& game, Progress& progress, AllRooms& allRooms,
                   const Conditions& conditions, const ScriptedEvents& scripted)
    : game_(game), bus_(game.bus), progress_(progress), allRooms_(allRooms),
      conditions_(conditions), scripted_(scripted) {
  game.memory.transient("fight", fight_);
  game.memory.transient("standIns", standIns_);
  bus_.publishes<Fact, SetFact>();
  bus_.on<EntityDied>([this](const EntityDied& e) {
    for (Opponent& opponent : fight_.opponents) opponent.died |= opponent.entity == e.entity;
  });
  bus_.on<PluginInfo>([this](const PluginInfo& e) {
    if (e.status != PluginStatus::ON)
      for (Opponent& opponent : fight_.opponents) opponent.lost |= opponent.provider == e.tag;
    showPassedRooms();
  });
  // A plugin may bring enemies of its own accord.
  bus_.onWithdrawn<RoomHold>([this](const RoomHold&) {
    const auto* holder = bus_.get<PluginInfo>(bus_.origin().publisher);
    if (holder && holder->status != PluginStatus::ON) fight_.incomplete = true;
  });
}

bool Clearing::isBeaten(const Room& room, const std::string& key) const {
  const auto found = progress_.beaten.find(room.id);
  return found != progress_.beaten.end() && std::ranges::binary_search(found->second, key);
}

/// Whether its plugin provides a fact about its kind, such as defeated.cerberus, that is not set.
bool Clearing::wasNeverBeaten(const EnemySpawn& spawn) const {
  const PluginInfo* provider = providerOf(bus_, "kinds", spawn.kind.text());
  bool hasProof = false;
  for (const Provided& provided : provider ? provider->provides : List<Provided>()) {
    for (const Name fact : provided.category == "facts" ? provided.names : List<Name>()) {
      if (!fact.text().ends_with("." + spawn.kind.str())) continue;
      if (conditions_.isFact(fact)) return false;
      hasProof = true;
    }
  }
  return hasProof;
}

// Version 1.0 also remembered a room whose boss had only been absent, and so left the doors that
// wait for that boss shut for good. Such a room was passed, not won.
void Clearing::takeOverFromVersion1(const Room& room) {
  const std::vector<std::string> keys = keysOf(room.enemySpawns, &EnemySpawn::kind);
  std::vector<std::string>& beaten = progress_.beaten[room.id];
  for (std::size_t i = 0; i < keys.size(); ++i)
    if (!room.enemySpawns[i].when.empty() || !wasNeverBeaten(room.enemySpawns[i]))
      beaten.push_back(keys[i]);
  std::ranges::sort(beaten);
  if (beaten.size() == keys.size()) return;
  std::erase(progress_.cleared, room.id);
  addOnce(progress_.passed, room.id);
  for (const Name fact : factsWonIn(room)) bus_.publish(SetFact{fact, false});
  showPassedRooms();
}

void Clearing::beginGame() {
  upToDate_ = false;
  for (auto& [roomId, keys] : progress_.beaten) {
    for (std::string& key : keys)
      if (const std::size_t at = key.rfind('@'); at != std::string::npos)
        key = currentName(bus_, "kinds", key.substr(0, at)).str() + key.substr(at);
    std::ranges::sort(keys);
  }
}

std::vector<Arrival> Clearing::begin(const Room& room) {
  // Not as the game begins, when its facts cannot be read yet.
  if (!std::exchange(upToDate_, true))
    for (const Name id : std::vector(progress_.cleared))
      if (const Room* old = progress_.beaten.contains(id) ? nullptr : allRooms_.find(id))
        takeOverFromVersion1(*old);
  if (!progress_.beaten.contains(room.id) && List<Name>(progress_.cleared).contains(room.id))
    takeOverFromVersion1(room); // it has been defined since
  fight_ = {};
  const std::vector<std::string> keys = keysOf(room.enemySpawns, &EnemySpawn::kind);
  std::vector<Arrival> enemies;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const EnemySpawn& spawn = room.enemySpawns[i];
    if (isBeaten(room, keys[i]) || !conditions_.hold(spawn.when, xy(spawn))) continue;
    const PluginInfo* provider = runningProviderOf(bus_, spawn.kind);
    fight_.incomplete = fight_.incomplete || !provider;
    if (!provider) continue;
    enemies.push_back({spawn.kind, spawn.x, spawn.y, spawn.with ? toJson(spawn.with) : "",
                       spawn.wave, static_cast<int>(fight_.opponents.size())});
    fight_.opponents.push_back({keys[i], provider->tag});
  }
  return enemies;
}

void Clearing::spawned(const Arrival& enemy, Entity entity) {
  fight_.opponents.at(enemy.number).entity = entity;
}

/// One that nobody has adopted never came to life, whatever a manifest claims to provide.
bool Clearing::fell(const Opponent& opponent) const {
  return !opponent.lost && (opponent.died || bus_.ownerOf(opponent.entity) != game_.id);
}

bool Clearing::earned() const {
  return !fight_.incomplete &&
         std::ranges::all_of(fight_.opponents, [this](const auto& it) { return fell(it); });
}

void Clearing::conclude(const Room& room) {
  if (std::exchange(fight_.decided, true)) return;
  const bool remembered = List<Name>(progress_.cleared).contains(room.id);
  const bool won = earned();
  // Enemies whose conditions all failed must still be there when their time comes.
  const bool counts = room.enemySpawns.empty()
                          ? !room.onCleared.empty()
                          : !fight_.opponents.empty() || progress_.beaten.contains(room.id);
  std::vector<std::string> fallen;
  for (const Opponent& opponent : fight_.opponents)
    if (fell(opponent)) fallen.push_back(opponent.key);
  if (won && counts) {
    fallen = keysOf(room.enemySpawns, &EnemySpawn::kind);
    addOnce(progress_.cleared, room.id);
  }
  if (!fallen.empty() || (won && counts)) {
    std::vector<std::string>& beaten = progress_.beaten[room.id];
    beaten.insert(beaten.end(), fallen.begin(), fallen.end());
    std::ranges::sort(beaten);
    beaten.erase(std::ranges::unique(beaten).begin(), beaten.end());
  }
  if (remembered) {
    // A prize that was left lying is there again. Its name keeps it from being taken twice.
    for (const Node event : room.onCleared)
      if (event[identityOf<SpawnItem>.name]["pickup"]) scripted_.publish(event);
    return;
  }

  if (won) std::erase(progress_.passed, room.id);
  if (won || addOnce(progress_.passed, room.id))
    for (const Node event : room.onCleared)
      if (won || !recordsVictory(event)) scripted_.publish(event);
  showPassedRooms();
}

bool Clearing::lacksEnemies(const Room& room) const {
  const auto* current = bus_.all<CurrentRoom>().first();
  if (current && current->roomId == room.id && fight_.decided && !earned()) return true;
  return std::ranges::any_of(
      room.enemySpawns, [this](const auto& spawn) { return !runningProviderOf(bus_, spawn.kind); });
}

std::vector<Name> Clearing::factsWonIn(const Room& room) const {
  std::vector<Name> facts;
  for (const Node event : room.onCleared)
    if (const Node fields = factSetBy(event))
      if (const auto set = game_.content.read<SetFact>(fields); set && set->value)
        facts.push_back(set->name);
  return facts;
}

void Clearing::showPassedRooms() {
  std::vector<Name> facts;
  for (const Name id : progress_.passed) {
    const Room* room = allRooms_.find(id);
    if (!room || !lacksEnemies(*room)) continue;
    for (const Name fact : factsWonIn(*room)) addOnce(facts, fact);
  }
  for (const Name fact : standIns_)
    if (!List<Name>(facts).contains(fact)) bus_.withdraw<Fact>(fact);
  for (const Name fact : facts) bus_.retain(Fact{.tag = fact, .standsIn = true});
  standIns_ = std::move(facts);
}

} // namespace kata::rooms
