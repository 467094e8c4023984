#include "allies.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/providers.hpp>

#include <algorithm>

namespace kata::creatures {

Allies::Allies(Context& game, const Senses& senses) : bus_(game.bus), senses_(senses) {
  game.memory.saved(progress_);
  game.memory.transient("present", present_);
  game.memory.transient("due", due_);
  bus_.publishes<SpawnEntity, RemoveEntity>();
  bus_.reads<VariantKind>();
  bus_.on<SpawnEntity>([this](const SpawnEntity& e) {
    if (!e.source) spawned_[e.entity] = {e.kind, e.with.json.str()};
  });
  bus_.on<Follower>([this](const Follower& e) { join(e.entity); });
  bus_.on<EntityDied>([this](const EntityDied& e) { part(e.entity, true); });
  bus_.on<EntityRemoved>([this](const EntityRemoved& e) { part(e.entity, false); });
  bus_.on<Think>([this](const Think&) { spawned_.clear(); });
  bus_.on<Settle>([this](const Settle&) { bringBack(); });
  bus_.on<PluginInfo>([this](const PluginInfo&) { due_ = true; });
  bus_.on<GameStarted>([this](const GameStarted&) {
    present_.clear();
    due_ = true;
  });
}

void Allies::join(Entity entity) {
  const auto spawn = spawned_.find(entity);
  if (spawn == spawned_.end() || present_.contains(entity)) return;
  const Ally& ally = spawn->second;
  const auto isOfKind = [&](const Ally& it) { return it.kind == ally.kind; };
  const auto metHere = std::ranges::count_if(present_, [&](const auto& it) {
    return isOfKind(it.second.ally) && it.second.metIn == senses_.room();
  });
  if (std::ranges::count_if(progress_.allies, isOfKind) > metHere) return bus_.remove(entity);
  present_[entity] = {ally, senses_.room()};
  progress_.allies.push_back(ally);
}

/// One that is removed has been dismissed, unless it has gone with its plugin.
void Allies::part(Entity entity, bool forGood) {
  const auto gone = present_.extract(entity);
  if (!gone || !(forGood || runningProviderOf(bus_, gone.mapped().ally.kind))) return;
  const auto saved = std::ranges::find(progress_.allies, gone.mapped().ally);
  if (saved != progress_.allies.end()) progress_.allies.erase(saved);
}

void Allies::bringBack() {
  const auto player = due_ ? senses_.position(senses_.player()) : std::nullopt;
  if (!player) return;
  due_ = false;
  std::vector<Ally> missing = progress_.allies;
  for (const auto& [entity, companion] : present_)
    if (const auto there = std::ranges::find(missing, companion.ally); there != missing.end())
      missing.erase(there);
  for (const Ally& ally : missing) {
    if (!runningProviderOf(bus_, ally.kind)) continue;
    const Entity entity = bus_.mint(senses_.room());
    present_[entity] = {ally};
    bus_.publish(SpawnEntity{entity, ally.kind, player->x, player->y, {}, {ally.with}});
  }
}

} // namespace kata::creatures
