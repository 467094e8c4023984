#include "powers/bonuses.hpp"

#include <utility>

namespace kata::items {

Bonuses::Bonuses(PlayerItems& owner)
    : owner_(owner), bus_(owner.bus), traits_(ActiveTraits::of(owner.game)) {
  owner.game.memory.transient("granted", granted_);
}

void Bonuses::settle() {
  const Entity player = owner_.living();
  if (!player) return;
  const bool changed = owner_.satchel.takeChange();
  if (granted_.player != player)
    granted_ = {player};
  else if (!changed)
    return;
  grantTraits();
  retainSums();
}

void Bonuses::grantTraits() {
  std::erase_if(granted_.items, [this](Name id) {
    const Item* item = owner_.catalogue.items.find(id);
    const bool gone = !item || owner_.satchel.inForce(*item) == 0;
    if (gone) traits_.grant(granted_.player, id, 0);
    return gone;
  });
  for (const auto& [id, count] : owner_.satchel.counts()) {
    const Item* item = owner_.catalogue.items.find(id);
    if (!item || !item->bonus.hasTraits() || owner_.satchel.inForce(*item) == 0) continue;
    traits_.grant(granted_.player, id, count);
    if (!List<Name>(granted_.items).contains(id)) granted_.items.push_back(id);
  }
}

/// Shares of damage add up, for each weapon and for none, before they multiply a blow.
void Bonuses::retainSums() {
  float health = 0;
  std::map<Name, float> damage;
  for (const auto& [id, count] : owner_.satchel.counts()) {
    const Item* item = owner_.catalogue.items.find(id);
    if (!item || owner_.satchel.inForce(*item) == 0) continue;
    health += item->bonus.maxHealth * static_cast<float>(count);
    if (item->bonus.damage > 0)
      damage[item->bonus.weapon] += item->bonus.damage * static_cast<float>(count);
  }

  const Entity player = granted_.player;
  const std::vector<Name> before = std::exchange(granted_.tags, {});
  if (health > 0)
    bus_.retain(Modifier{.entity = player,
                         .tag = granted_.tags.emplace_back("bonus.maxHealth"),
                         .stat = Stat::MAX_HEALTH,
                         .add = health});
  for (const auto& [weapon, share] : damage)
    bus_.retain(
        Modifier{.entity = player,
                 .tag = granted_.tags.emplace_back(weapon ? "bonus." + weapon.str() : "bonus"),
                 .stat = Stat::DAMAGE_DEALT,
                 .factor = 1 + share,
                 .weapon = weapon});
  for (const Name tag : before)
    if (!List<Name>(granted_.tags).contains(tag)) bus_.withdraw<Modifier>(player, tag);
}

} // namespace kata::items
