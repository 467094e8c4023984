#pragma once

#include "kernel/bus/layouts.hpp"
#include "kernel/bus/table.hpp"

#include <array>
#include <memory>

namespace kata::kernel {

/// The retained values of one event.
class Store {
public:
  struct Key {
    Entity entity;
    Name tag;
    Name publisher;

    bool operator==(const Key&) const = default;
    std::uint64_t hash() const { return entity.id ^ (tag.id() * 3) ^ publisher.id(); }
  };

  struct Slot {
    Key key;
    const Layout* layout = nullptr; ///< the publisher's; null once withdrawn
    KataRetained held{};
    alignas(
        8) std::array<std::byte, 32> small; ///< holds a value that fits, so that reading is near
    Slot* newer = nullptr;                  ///< of the same entity
    Slot* older = nullptr;
    std::uint64_t born = 0;
    std::size_t charged = 0; ///< bytes, to its publisher
    std::unique_ptr<detail::Arena> large;
  };

  Slot* find(const Key& key) const {
    // Most entities have one value of a type, and readers have just been to this table for it.
    Slot* slot = newest(key.entity);
    if (!slot || slot->key == key) return slot;
    Slot* const* found = byKey_.find(key);
    return found ? *found : nullptr;
  }
  Slot* newest(Entity entity) const {
    Slot* const* found = newest_.find(entity);
    return found ? *found : nullptr;
  }
  /// In the order first retained. Holds withdrawn slots too, until `sweep`.
  const std::vector<Slot*>& slots() const { return order_; }

  Slot& add(const Key& key);
  void write(Slot& slot, const Layout& layout, const void* value);
  void withdraw(Slot& slot);
  /// Recycles what was withdrawn. Call it before the next `read`.
  void sweep();

  /// A list of KataRetained in the reader's layout, which may borrow from `scratch`.
  KataList read(const Layout& reader, bool convert, KataQuery query, Entity entity, Name tag,
                detail::Arena& scratch);

private:
  void link(Slot& slot);
  void unlink(Slot& slot);
  KataList present(const Layout& reader, std::span<Slot* const> slots,
                   detail::Arena& scratch) const;

  Table<Key, Slot*> byKey_;
  Table<Entity, Slot*> newest_;
  std::deque<Slot> pool_;
  std::vector<Slot*> free_;
  std::vector<Slot*> order_;
  std::vector<Slot*> chosen_;
  std::vector<KataRetained> view_; // of order_
  std::uint64_t births_ = 0;
  bool viewStale_ = false;
  bool unswept_ = false;
};

} // namespace kata::kernel
