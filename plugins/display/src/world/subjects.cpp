#include "world/subjects.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/map.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/projectiles.hpp>

namespace kata::display {

Roles::Roles(Bus& bus) : bus_(bus) {
  bus.reads<Player, Fighter, UpdateHealth, Projectile, Offer, ExitMark, Attachment>();
}

void Roles::refresh() {
  roles_.clear();
  hero_ = {};
  const auto* player = bus_.all<Player>().first();
  const auto* own = player ? bus_.get<Fighter>(player->entity) : nullptr;
  if (!own) return;
  for (const Offer& offer : bus_.all<Offer>())
    if (!bus_.get<ExitMark>(offer.entity)) roles_[offer.entity] = Role::USABLE;
  for (const Projectile& shot : bus_.all<Projectile>())
    roles_[shot.entity] = shot.faction == own->faction ? Role::FRIENDLY_SHOT : Role::HOSTILE_SHOT;
  for (const Fighter& it : bus_.all<Fighter>()) {
    const auto* health = bus_.get<UpdateHealth>(it.entity);
    if (health && health->health <= 0) continue;
    if (it.entity == own->entity) hero_ = it.entity;
    roles_[it.entity] = it.entity == own->entity     ? Role::HERO
                        : it.faction == own->faction ? Role::FRIEND
                                                     : Role::ENEMY;
  }
  // A boss whose middle head has fallen is an enemy while its others live.
  for (const Attachment& part : bus_.all<Attachment>())
    if (of(part.entity) == Role::ENEMY) roles_.try_emplace(part.to, Role::ENEMY);
  for (const Attachment& part : bus_.all<Attachment>())
    if (of(part.to) == Role::ENEMY) roles_.try_emplace(part.entity, Role::ENEMY);
}

Role Roles::of(Entity entity) const {
  const auto found = roles_.find(entity);
  return found == roles_.end() ? Role::SCENERY : found->second;
}

} // namespace kata::display
