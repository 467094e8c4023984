#include "fight/spawns.hpp"

#include "fight/spawn_keys.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/spawning.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/providers.hpp>

namespace kata::rooms {
namespace {

std::string withOf(const Spawn& spawn) {
  return spawn.with ? toJson(spawn.with) : "";
}

} // namespace

Spawns::Spawns(Context& game, const Conditions& conditions, Name playerKind)
    : bus_(game.bus), conditions_(conditions), playerKind_(playerKind) {
  bus_.publishes<SpawnEntity, SpawnNpc, SpawnItem, MoveEntity>();
  bus_.reads<Player, UpdateHealth, PluginInfo, VariantKind>();
  game.memory.transient("requestedPlayer", requested_);
}

Entity Spawns::livingPlayer() const {
  for (const Player& player : bus_.all<Player>()) {
    const auto* health = bus_.get<UpdateHealth>(player.entity);
    if (health == nullptr || health->health > 0) return player.entity;
  }
  return {};
}

bool Spawns::playerIsDead() const {
  return !bus_.all<Player>().empty() && !livingPlayer();
}

bool Spawns::placePlayer(Vec2 at) {
  if (const Entity player = livingPlayer()) {
    bus_.publish(MoveEntity{player, at.x, at.y});
    return false;
  }
  if (!runningProviderOf(bus_, playerKind_)) return false;
  // One that is still on its way has no body to move yet, so it is replaced like a dead one.
  removePlayer();
  requested_ = bus_.mint();
  bus_.publish(SpawnEntity{requested_, playerKind_, at.x, at.y});
  return true;
}

void Spawns::removePlayer() {
  for (const Player& player : bus_.all<Player>())
    if (player.entity != requested_) bus_.remove(player.entity);
  if (requested_ && bus_.exists(requested_)) bus_.remove(requested_);
  requested_ = {};
}

Entity Spawns::spawn(const Arrival& arrival, Entity parent) {
  const Entity entity = bus_.mint(parent);
  bus_.publish(SpawnEntity{entity, arrival.kind, arrival.x, arrival.y, {}, {arrival.with}});
  return entity;
}

void Spawns::spawnFixtures(const Room& room, Entity parent) {
  for (const Fixture& fixture : room.fixtures)
    if (runningProviderOf(bus_, fixture.kind) && conditions_.hold(fixture.when, xy(fixture)))
      spawn({fixture.kind, fixture.x, fixture.y, withOf(fixture)}, parent);
}

void Spawns::spawnNpcs(const Room& room, Entity parent) {
  if (!bus_.listens<SpawnNpc>()) return;
  for (const NpcSpawn& spawn : room.npcSpawns)
    if (conditions_.hold(spawn.when, xy(spawn)))
      bus_.publish(SpawnNpc{bus_.mint(parent), spawn.npcId, spawn.x, spawn.y, {withOf(spawn)}});
}

void Spawns::spawnItems(const Room& room, Entity parent) {
  if (!bus_.listens<SpawnItem>()) return;
  const std::vector<std::string> keys = keysOf(room.itemSpawns, &ItemSpawn::itemId);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const ItemSpawn& spawn = room.itemSpawns[i];
    const std::string pickup = fmt::format("{}/{}", room.id, keys[i]);
    if (!conditions_.hold(spawn.when, xy(spawn))) continue;
    bus_.publish(
        SpawnItem{bus_.mint(parent), spawn.itemId, spawn.x, spawn.y, pickup, {withOf(spawn)}});
  }
}

} // namespace kata::rooms
