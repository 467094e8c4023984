#include "loot/pickups.hpp"

#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr Ticks bobPeriod = 120;

} // namespace

Pickups::Pickups(PlayerItems& owner, Giving& giving)
    : owner_(owner), bus_(owner.bus), giving_(giving) {
  bus_.publishes<Position, Sprite, Light, Offer, Checkpoint, ShowStatus, RemoveEntity>();
  bus_.reads<RoomHold>();
  owner.game.memory.transient("pickups", lying_);
  owner.game.memory.transient("pickupNames", byName_);
}

/// One whose room has just been left lies there still, until its removal is heard of.
bool Pickups::isLying(Name name) const {
  const auto found = byName_.find(name);
  return found != byName_.end() && bus_.exists(found->second);
}

void Pickups::forget(Entity entity) {
  const auto gone = lying_.extract(entity);
  const auto named = gone ? byName_.find(gone.mapped().name) : byName_.end();
  if (named != byName_.end() && named->second == entity) byName_.erase(named);
}

void Pickups::spawn(const SpawnItem& request) {
  const Entity room = owner_.senses.room();
  const Entity entity = request.entity ? request.entity : bus_.mint(room);
  const Entity parent = bus_.parentOf(entity);
  if (lying_.contains(entity) || !bus_.adopt(entity, parent ? parent : room)) return;

  const Item* item = owner_.catalogue.items.asked(request.itemId, owner_.game.log);
  const auto options = owner_.game.content.read<PickupOptions>(request.with);
  const Name name = request.pickup;
  const int count = options ? owner_.satchel.leftOf(name, options->count) : 0;
  if (!item || count <= 0 || (name && isLying(name)) || !isFinite(xy(request)))
    return bus_.remove(entity);

  lying_[entity] = {item->id, count, name, xy(request)};
  if (name) byName_[name] = entity;
  bus_.retain(Position{entity, request.x, request.y});
  bus_.retain(Light{.entity = entity,
                    .radius = owner_.settings.pickups.glowRadius,
                    .color = item->color.faded(0.6F),
                    .flicker = 0.15F});
  bus_.retain(Sprite{.entity = entity,
                     .tag = "gleam",
                     .image = owner_.settings.image,
                     .animation = "gleam",
                     .tint = item->color,
                     .luminous = true,
                     .depth = -0.05F});
  bus_.retain(Sprite{.entity = entity,
                     .tag = "beacon",
                     .image = owner_.settings.pickups.beacon,
                     .animation = "beacon",
                     .luminous = true,
                     .depth = -0.1F});
}

void Pickups::take(Entity entity) {
  const auto found = lying_.find(entity);
  if (found == lying_.end()) return;
  Pickup& pickup = found->second;
  const Item* item = owner_.catalogue.items.find(pickup.itemId);
  if (!item) return;
  if (const auto why = giving_.objection(*item)) {
    bus_.publish(ShowStatus{*why});
    return owner_.play(owner_.settings.sounds.refuse);
  }

  pickup.count -= giving_.pickUp(*item, pickup.count, pickup.at);
  if (pickup.name) owner_.satchel.leave(pickup.name, pickup.count);
  // A save in mid-fight would keep the potions spent and bring the enemies back. Its end saves.
  if (bus_.all<RoomHold>().empty()) bus_.publish(Checkpoint{});
  if (pickup.count > 0) return;
  forget(entity);
  bus_.remove(entity);
}

void Pickups::settle(Ticks tick) {
  const Settings& settings = owner_.settings;
  const float phase = 360 * static_cast<float>(tick % bobPeriod) / bobPeriod;
  for (const auto& [entity, pickup] : lying_) {
    const Item* item = owner_.catalogue.items.find(pickup.itemId);
    if (!item) continue;
    Sprite sprite = giving_.sprite(*item, entity);
    // In whole pixels, which is all that shows, so that most ticks change nothing.
    const float bob = settings.pickups.bob * (1 + fromAngle(phase + pickup.at.x * 50).y);
    sprite.lift += std::round(bob * pixelsPerUnit) / pixelsPerUnit;
    bus_.retain(sprite);
    const auto prompt = fill(settings.text.take, {{"name", giving_.named(*item, pickup.count)}});
    // One that cannot be taken must not stand between the player and a door.
    const int priority = giving_.objection(*item) ? 0 : settings.pickups.priority;
    bus_.retain(Offer{entity, {}, priority, settings.pickups.range, prompt});
  }
}

void Pickups::removeAll() {
  for (const auto& [entity, pickup] : lying_) bus_.remove(entity);
  lying_.clear();
  byName_.clear();
}

} // namespace kata::items
