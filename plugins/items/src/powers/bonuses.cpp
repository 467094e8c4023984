#include "powers/bonuses.hpp"

#include <player/events.hpp>

namespace kata::items {

Bonuses::Bonuses(PlayerItems& owner) : owner_(owner), bus_(owner.bus) {
  bus_.publishes<Modifier, SetMaxHealth, SetHealth>();
  bus_.reads<WeaponInHand>();
  owner.game.memory.transient("granted", granted_);
}

void Bonuses::settle() {
  const Entity player = owner_.living();
  if (!player) return;
  raiseHealth(player);
  multiplyDamage(player, "bonus", 1 + damageFor({}));
  multiplyDamage(player, "bonus.weapon", weaponFactor());
}

float Bonuses::weaponFactor() const {
  const auto* held = bus_.get<WeaponInHand>(owner_.senses.player());
  return held && held->weapon ? 1 + damageFor(held->weapon) : 1;
}

float Bonuses::damageFor(Name weapon) const {
  float sum = 0;
  for (const Item& item : owner_.catalogue.items.all)
    if (item.bonus.damage > 0 && item.bonus.weapon == weapon)
      sum += item.bonus.damage * static_cast<float>(owner_.satchel.count(item.id));
  return sum;
}

/// By the difference, so that what another plugin has made of the maximum stands.
void Bonuses::raiseHealth(Entity player) {
  float wanted = 0;
  for (const Item& item : owner_.catalogue.items.all)
    if (item.bonus.maxHealth > 0)
      wanted += item.bonus.maxHealth * static_cast<float>(owner_.satchel.count(item.id));
  const float gain = wanted - (granted_.player == player ? granted_.maxHealth : 0);
  const auto* health = bus_.get<UpdateHealth>(player);
  const auto* most = bus_.get<UpdateMaxHealth>(player);
  if (gain == 0 || !health || !most) return;
  granted_ = {player, wanted};
  bus_.publish(SetMaxHealth{player, most->maxHealth + gain});
  if (gain > 0) bus_.publish(SetHealth{player, health->health + gain});
}

void Bonuses::multiplyDamage(Entity player, Name tag, float factor) {
  if (factor == 1)
    bus_.withdraw<Modifier>(player, tag);
  else
    bus_.retain(Modifier{player, tag, Stat::DAMAGE_DEALT, factor});
}

} // namespace kata::items
