#include "loot/loot.hpp"

#include <kata/events/game.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/format.hpp>

#include <utility>

namespace kata::items {
namespace {

/// Beyond that, loot joins a piece of its sort: each piece costs events in every tick.
constexpr std::size_t mostOnTheFloor = 1000;

/// A high arc, and then a low one.
float bounce(float progress) {
  constexpr float firstLanding = 0.7F;
  const bool first = progress < firstLanding;
  const float t = first ? progress / firstLanding : (progress - firstLanding) / (1 - firstLanding);
  return 4 * t * (1 - t) * (first ? 1 : 0.25F);
}

} // namespace

Loot::Loot(PlayerItems& owner, Giving& giving)
    : owner_(owner), bus_(owner.bus), settings_(owner.settings.loot), giving_(giving) {
  bus_.publishes<Position, Sprite, Checkpoint, ItemPickedUp, RemoveEntity>();
  bus_.reads<EntityKind, CurrentRoom, RoomHold>();
  owner.game.memory.transient("loot", state_);
}

void Loot::noteSpawn(const SpawnEntity& spawn) {
  if (!bus_.exists(spawn.entity)) return;
  if (spawn.source) return state_.summoned.push_back(spawn.entity);
  const Tile tile = tileAt(xy(spawn));
  const int nth = ++state_.born[fmt::format("{}@{},{}", spawn.kind, tile.x, tile.y)];
  state_.birthplaces[spawn.entity] = {tile, nth};
}

Name Loot::roomId() const {
  const auto* room = bus_.all<CurrentRoom>().first();
  return room ? room->roomId : Name();
}

std::string Loot::placeOf(const LootTable& table, Birthplace owner) const {
  return fmt::format("{}/{}@{},{}", roomId(), table.id, owner.tile.x, owner.tile.y);
}

void Loot::pay(const LootTable& table, Vec2 at, Birthplace owner) {
  if (owner.nth > 0) owner_.satchel.noteLooted(placeOf(table, owner), owner.nth);
  drop(table, at);
}

void Loot::leaveRoom() {
  state_.prizes.clear();
  state_.born.clear();
}

void Loot::dropFor(Entity dead) {
  const auto* kind = bus_.get<EntityKind>(dead);
  const auto at = owner_.senses.position(dead);
  const auto* fighter = bus_.get<Fighter>(dead);
  const auto* hero = bus_.get<Fighter>(owner_.senses.player());
  if (!kind || !at || (kind->base && fighter && hero && fighter->faction == hero->faction)) return;
  std::vector<const LootTable*> tables;
  for (const Name name :
       {kind->kind, kind->base}) { // a variant with no table drops as its base does
    for (const LootTable& table : owner_.catalogue.loot.all)
      if (List<Name>(table.kinds).contains(name)) tables.push_back(&table);
    if (!tables.empty()) break;
  }
  if (tables.empty()) return;

  if (List<Entity>(state_.summoned).contains(dead) &&
      !owner_.satchel.allowSummonedDrop(roomId(), settings_.summonedDrops))
    return;
  const auto born = state_.birthplaces.find(dead);
  const Birthplace owner = born == state_.birthplaces.end() ? Birthplace{} : born->second;
  for (const LootTable* table : tables) {
    if (owner.nth > 0 && owner_.satchel.isLooted(placeOf(*table, owner), owner.nth)) continue;
    // A save in mid fight would keep the prize and bring its owner back.
    if (table->checkpoint && !bus_.all<RoomHold>().empty())
      state_.prizes.push_back({table->id, *at, owner});
    else
      pay(*table, *at, owner);
  }
}

void Loot::awardPrizes() {
  for (const Prize& prize : std::exchange(state_.prizes, {}))
    if (const LootTable* table = owner_.catalogue.loot.find(prize.lootId))
      pay(*table, prize.at, prize.owner);
}

void Loot::drop(const LootTable& table, Vec2 at) {
  if (!isFinite(at)) return;
  Random& random = owner_.game.random;
  for (const LootLine& line : table.drops) {
    if (line.itemId.empty() || !random.chance(line.chance)) continue;
    const Name id = line.itemId[random.below(static_cast<int>(line.itemId.size()))];
    const int count = line.count + random.below(line.upTo - line.count + 1);
    if (const Item* item = owner_.catalogue.items.find(id))
      scatter(*item, count, at, table.checkpoint);
  }
}

void Loot::scatter(const Item& item, int count, Vec2 at, bool checkpoint) {
  constexpr float clearance = 0.3F; // from a wall
  Random& random = owner_.game.random;
  const Grid grid = owner_.senses.grid();
  owner_.satchel.owe(item.id, count);
  if (state_.pieces.size() >= mostOnTheFloor) {
    for (auto& [entity, piece] : state_.pieces) {
      if (piece.itemId != item.id) continue;
      piece.count = std::min(piece.count + count, mostOfAnything);
      piece.checkpoint = piece.checkpoint || checkpoint;
      return;
    }
  }
  for (int left = std::min(count, settings_.mostPieces); left > 0; --left) {
    const Vec2 way = fromAngle(random.range(0, 360));
    const float wanted = settings_.scatter * random.range(0.35F, 1) + clearance;
    const float free = wanted * grid.cast(at, at + way * wanted).value_or(1);
    const Piece piece{.itemId = item.id,
                      .count = count / left,
                      .from = at,
                      .at = at + way * std::max(free - clearance, 0.0F),
                      .checkpoint = checkpoint,
                      .roomId = roomId()};
    count -= piece.count;
    state_.pieces[bus_.mint(owner_.senses.room())] = piece;
  }
}

void Loot::setDownSurplus() {
  const auto feet = owner_.senses.position(owner_.living());
  if (!feet) return;
  for (const Surplus& heap : owner_.satchel.takeSurplus(roomId()))
    scatter(*owner_.catalogue.items.find(heap.itemId), heap.count,
            heap.roomId ? owner_.senses.nearestReachable(heap.at) : *feet, false);
}

void Loot::think() {
  setDownSurplus();
  for (auto& [entity, piece] : state_.pieces) {
    if (const Item* item = owner_.catalogue.items.find(piece.itemId)) advance(entity, piece, *item);
    if (piece.count > 0) continue;
    state_.checkpointDue |= piece.checkpoint;
    bus_.remove(entity);
  }
  std::erase_if(state_.pieces, [](const auto& entry) { return entry.second.count <= 0; });

  const auto flying = [](const auto& entry) { return entry.second.speed > 0; };
  if (state_.checkpointDue && std::ranges::none_of(state_.pieces, flying)) {
    state_.checkpointDue = false;
    bus_.publish(Checkpoint{});
  }
}

void Loot::advance(Entity entity, Piece& piece, const Item& item) {
  const Ticks thrown = std::max<Ticks>(toTicks(settings_.scatterTime), 1);
  const float progress = std::min(toSeconds(++piece.age) / toSeconds(thrown), 1.0F);
  if (piece.age > thrown + toTicks(settings_.restTime)) pull(piece, item);

  const Vec2 at = lerp(piece.from, piece.at, progress * (2 - progress));
  Sprite sprite = giving_.sprite(item, entity);
  sprite.lift = sprite.lift / 2 + settings_.bounce * bounce(progress);
  sprite.shadow *= 0.6F;
  bus_.retain(Position{entity, at.x, at.y});
  bus_.retain(sprite);
}

void Loot::pull(Piece& piece, const Item& item) {
  const Entity player = owner_.living();
  const auto to = player ? owner_.senses.position(player) : std::nullopt;
  if (!to || giving_.objection(item)) {
    piece.speed = 0;
    return;
  }
  const auto* room = bus_.all<CurrentRoom>().first();
  const float away = distance(piece.at, *to);
  const bool seen = owner_.senses.grid().reaches(*to, piece.at);
  const float range = owner_.senses.value(player, Stat::PICKUP_RANGE, settings_.pullRange);
  if (piece.speed == 0 && (away > range || !seen) && !(room && room->cleared)) return;

  // Out of sight it goes round the walls, tile by tile.
  constexpr float longestBlindStep = 0.4F;
  const Vec2 way = seen ? normalized(*to - piece.at) : owner_.senses.wayTo(piece.at, *to, 0);
  piece.speed = !seen && way == Vec2{} ? 0 : piece.speed + settings_.acceleration * tickSeconds;
  const float step = std::min(piece.speed * tickSeconds, seen ? away : longestBlindStep);
  piece.at += way * step;
  if (!seen || away - step > settings_.reach) return;
  const int taken = giving_.pickUp(item, piece.count, piece.at);
  piece.count -= taken;
  owner_.satchel.owe(item.id, -taken);
}

void Loot::entityGone(Entity entity) {
  std::erase(state_.summoned, entity);
  state_.birthplaces.erase(entity);
  const auto gone = state_.pieces.extract(entity);
  if (!gone) return;
  const Piece& piece = gone.mapped();
  const Item* item = owner_.catalogue.items.find(piece.itemId);
  owner_.satchel.owe(piece.itemId, -piece.count);
  if (!item || item->kind == Kind::INSTANT) return;
  const int taken = giving_.receive(*item, piece.count);
  if (taken > 0) bus_.publish(ItemPickedUp{item->id, taken});
  owner_.satchel.setAside(*item, piece.count - taken, piece.roomId, piece.at);
}

void Loot::removeAll() {
  for (const auto& [entity, piece] : state_.pieces) bus_.remove(entity);
  state_ = {};
}

} // namespace kata::items
