#pragma once

#include "kernel/layouts.hpp"
#include "kernel/table.hpp"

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
    KataRetained held{};
    const Layout* layout = nullptr; ///< the publisher's; null once withdrawn
    Slot* newer = nullptr;          ///< of the same entity
    Slot* older = nullptr;
    std::uint64_t born = 0;
    detail::Arena memory;
  };

  Slot* find(const Key& key) const;
  Slot* newest(Entity entity) const;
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
