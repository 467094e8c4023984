#pragma once

#include "kernel/bus/table.hpp"

#include <kata/values.hpp>

namespace kata::kernel {

/// The entities that exist, who owns each, and their tree.
class Entities {
public:
  /// The channels in which an entity has had state, and some others: 64 bits stand for them all.
  /// It spares a search of every store when the entity goes.
  struct Channels {
    void add(std::size_t channel) { bits |= std::uint64_t{1} << (channel % 64); }
    bool mayHold(std::size_t channel) const { return ((bits >> (channel % 64)) & 1) != 0; }

    std::uint64_t bits = 0;
  };
  struct Gone {
    Entity entity;
    Channels channels;
  };

  /// Does nothing if the parent is gone.
  void add(Entity entity, Entity parent, Name owner);
  bool adopt(Entity entity, Entity parent, Name owner);
  bool contains(Entity entity) const { return records_.find(entity) != nullptr; }
  bool inspect(Entity entity, KataEntityInfo* info) const;
  /// The entity must exist.
  void noteState(Entity entity, std::uint32_t channel) { at(entity).channels.add(channel); }

  /// Appends what was removed to `gone`, children before their parent.
  void remove(Entity entity, std::vector<Gone>& gone);
  void removeAllOf(Name owner, std::vector<Gone>& gone);

private:
  // Children form a linked list, so that minting and removing allocate nothing.
  struct Record {
    Name owner;
    Entity parent;
    Entity firstChild;
    Entity lastChild;
    Entity previous;
    Entity next;
    Channels channels;
  };

  Record& at(Entity entity) { return *records_.find(entity); }
  void link(Entity entity, Entity parent);
  void unlink(Entity entity);

  Table<Entity, Record> records_;
};

} // namespace kata::kernel
