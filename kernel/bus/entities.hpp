#pragma once

#include "kernel/bus/table.hpp"

#include <kata/values.hpp>

namespace kata::kernel {

/// The entities that exist, who owns each, and their tree.
class Entities {
public:
  /// Does nothing if the parent is gone.
  void add(Entity entity, Entity parent, Name owner);
  bool adopt(Entity entity, Entity parent, Name owner);
  bool contains(Entity entity) const { return records_.find(entity) != nullptr; }
  bool inspect(Entity entity, KataEntityInfo* info) const;

  /// Appends what was removed to `gone`, children before their parent.
  void remove(Entity entity, std::vector<Entity>& gone);
  void removeAllOf(Name owner, std::vector<Entity>& gone);

private:
  // Children form a linked list, so that minting and removing allocate nothing.
  struct Record {
    Name owner;
    Entity parent;
    Entity firstChild;
    Entity lastChild;
    Entity previous;
    Entity next;
  };

  Record& at(Entity entity) { return *records_.find(entity); }
  void link(Entity entity, Entity parent);
  void unlink(Entity entity);

  Table<Entity, Record> records_;
};

} // namespace kata::kernel
