#include "kernel/bus/entities.hpp"

#include <algorithm>

namespace kata::kernel {

void Entities::add(Entity entity, Entity parent, Name owner) {
  if (contains(entity) || (parent && !contains(parent))) return;
  records_[entity] = {owner};
  link(entity, parent);
}

bool Entities::adopt(Entity entity, Entity parent, Name owner) {
  if (!contains(entity) || (parent && !contains(parent))) return false;
  for (Entity above = parent; above; above = at(above).parent)
    if (above == entity) return false;
  at(entity).owner = owner;
  unlink(entity);
  link(entity, parent);
  return true;
}

bool Entities::inspect(Entity entity, KataEntityInfo* info) const {
  const Record* record = records_.find(entity);
  if (record && info) *info = {record->parent.id, record->owner.id()};
  return record != nullptr;
}

void Entities::remove(Entity entity, std::vector<Gone>& gone) {
  for (Entity next = entity; contains(entity);) {
    while (at(next).firstChild) next = at(next).firstChild;
    gone.push_back({next, at(next).channels});
    next = at(next).parent;
    unlink(gone.back().entity);
    records_.erase(gone.back().entity);
  }
}

void Entities::removeAllOf(Name owner, std::vector<Gone>& gone) {
  std::vector<Entity> owned;
  records_.each([&](Entity entity, const Record& record) {
    if (record.owner == owner) owned.push_back(entity);
  });
  std::ranges::sort(owned);
  for (const Entity entity : owned) remove(entity, gone);
}

void Entities::link(Entity entity, Entity parent) {
  if (!parent) return;
  Record& above = at(parent);
  at(entity).parent = parent;
  at(entity).previous = above.lastChild;
  (above.lastChild ? at(above.lastChild).next : above.firstChild) = entity;
  above.lastChild = entity;
}

void Entities::unlink(Entity entity) {
  Record& record = at(entity);
  if (!record.parent) return;
  (record.previous ? at(record.previous).next : at(record.parent).firstChild) = record.next;
  (record.next ? at(record.next).previous : at(record.parent).lastChild) = record.previous;
  record.parent = record.previous = record.next = {};
}

} // namespace kata::kernel
