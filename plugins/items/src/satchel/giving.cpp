#include "satchel/giving.hpp"

#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr int mostAtOnce = 100; // uses of an instant item

} // namespace

Giving::Giving(PlayerItems& owner, Powers& powers)
    : owner_(owner), bus_(owner.bus), powers_(powers) {
  bus_.publishes<ItemPickedUp, ShowStatus, ShowBanner, EmitParticles>();
}

std::optional<std::string> Giving::objection(const Item& item) const {
  if (item.kind == Kind::INSTANT) return powers_.objection(item);
  if (owner_.satchel.roomFor(item) > 0) return std::nullopt;
  return fill(owner_.settings.text.full, {{"name", item.name}});
}

int Giving::stow(const Item& item, int count) {
  const Settings& settings = owner_.settings;
  const int added = owner_.satchel.add(item, count);
  if (added > 0 && item.kind == Kind::RELIC && !owner_.satchel.wears(item.id))
    bus_.publish(ShowStatus{
        fill(settings.relicText.stowed, {{"limit", std::to_string(settings.relicSlots)}})});
  return added;
}

int Giving::receive(const Item& item, int count) {
  if (item.kind != Kind::INSTANT) return stow(item, count);
  for (int i = 0; i < std::min(count, mostAtOnce); ++i) powers_.apply(item);
  return count;
}

void Giving::give(Name itemId, int count) {
  const Item* item = owner_.catalogue.items.asked(itemId, owner_.game.log);
  if (!item || count <= 0) return;
  const Wording& text = owner_.settings.text;
  const int taken = receive(*item, count);
  if (taken > 0) announce(*item, taken);
  if (taken == count) return;
  const bool kept = owner_.satchel.setAside(*item, count - taken);
  bus_.publish(ShowStatus{fill(kept ? text.setDown : text.full, {{"name", item->name}})});
}

int Giving::pickUp(const Item& item, int count, Vec2 at) {
  const int taken = receive(item, count);
  if (taken == 0) return 0;
  bus_.publish(ItemPickedUp{item.id, taken});
  celebrate(item, taken, at);
  return taken;
}

void Giving::announce(const Item& item, int count) {
  bus_.publish(ShowStatus{fill(owner_.settings.text.received, {{"name", named(item, count)}})});
}

void Giving::celebrate(const Item& item, int count, Vec2 at) {
  const Settings& settings = owner_.settings;
  EmitParticles sparks{.x = at.x, .y = at.y + settings.pickups.lift, .color = item.color};
  switch (item.kind) {
    case Kind::COIN:
      sparks.count = 3;
      // A run of coins climbs a little scale.
      owner_.play(settings.sounds.coin,
                  1 + 0.04F * static_cast<float>(owner_.satchel.count(item.id) % 7));
      break;
    case Kind::INSTANT: break;
    case Kind::POTION:
      announce(item, count);
      owner_.play(settings.sounds.pickup);
      break;
    default:
      sparks.count = 24;
      sparks.seconds = 0.7F;
      bus_.publish(ShowBanner{named(item, count), item.summary});
      owner_.play(settings.sounds.treasure);
  }
  bus_.publish(sparks);
}

Sprite Giving::sprite(const Item& item, Entity entity) const {
  const PickupSettings& look = owner_.settings.pickups;
  const int longest = std::max(item.artWidth, item.artHeight);
  const float shrunk = static_cast<float>(item.artWidth) / static_cast<float>(longest);
  return {.entity = entity,
          .image = item.texture,
          .animation = item.animation,
          .frame = static_cast<int>(entity.id % 13), // so that coins do not spin in step
          .lift = look.lift,
          .width = longest > pixelsPerUnit ? shrunk : 0,
          .shadow = look.shadow,
          .luminous = true};
}

std::string Giving::named(const Item& item, int count) const {
  if (count == 1) return item.name;
  return fill(owner_.settings.text.several,
              {{"name", item.name}, {"count", std::to_string(count)}});
}

} // namespace kata::items
