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

  /// It fills two lines of the cache, and a search touches only the first.
  struct alignas(64) Slot {
    KataRetained held{};
    Slot* beside = nullptr; ///< of a newest one: the next in its bucket
    Key key;
    const Layout* layout = nullptr; ///< the publisher's
    Slot* older = nullptr;          ///< of the same entity

    alignas(8) std::array<std::byte, 32> small; ///< holds a value that fits
    Slot* newer = nullptr;
    std::uint64_t born = 0;
    std::size_t charged = 0; ///< bytes, to its publisher
    std::unique_ptr<detail::Arena> large;
  };

  Slot* find(const Key& key) const {
    Slot* slot = newest(key.entity);
    if (!slot || slot->key == key) return slot;
    Slot* const* found = older_.find(key);
    return found ? *found : nullptr;
  }
  Slot* newest(Entity entity) const {
    Slot* slot = buckets_[bucketOf(entity)];
    while (slot && slot->key.entity != entity) slot = slot->beside;
    return slot;
  }
  /// Has the processor fetch the entity's newest slot, which is about to be written.
  void expect(Entity entity) const {
    if (const Slot* slot = buckets_[bucketOf(entity)]) {
      __builtin_prefetch(&slot->held);
      __builtin_prefetch(&slot->small);
    }
  }
  /// In the order first retained. One that is withdrawn leaves a null, until `sweep`.
  const std::vector<Slot*>& slots() const { return order_; }

  Slot& add(const Key& key);
  void write(Slot& slot, const Layout& layout, const void* value) {
    if (slot.held.value && slot.layout == &layout && layout.flat && !slot.newer)
      copyBytes(const_cast<void*>(slot.held.value), value, layout.size);
    else
      rewrite(slot, layout, value);
  }
  void withdraw(Slot& slot);
  /// Closes the gaps that withdrawing has left. Call it before the next `read`.
  void sweep();

  /// A list of KataRetained in the reader's layout, which may borrow from `scratch`.
  KataList read(const Layout& reader, bool convert, KataQuery query, Entity entity, Name tag,
                detail::Arena& scratch) {
    if (query != KATA_NEWEST || convert)
      return gather(reader, convert, query, entity, tag, scratch);
    const Slot* slot = newest(entity);
    return slot ? KataList{&slot->held, 1} : KataList{};
  }

private:
  /// Entities that one plugin has minted in a row get buckets in a row. Plugins go through them in
  /// that order too, so the processor has each at hand before it is asked for.
  std::size_t bucketOf(Entity entity) const {
    constexpr std::uint64_t apart = 40'503; // so that the rows of two plugins seldom overlap
    return (entity.id / 1000 + entity.id % 1000 * apart) & (buckets_.size() - 1);
  }
  /// What points to the entity's newest slot, or would.
  Slot*& linkTo(Entity entity);
  void growBuckets();
  std::size_t placeOf(const Slot& slot) const;
  void rewrite(Slot& slot, const Layout& layout, const void* value);
  KataList gather(const Layout& reader, bool convert, KataQuery query, Entity entity, Name tag,
                  detail::Arena& scratch);
  void link(Slot& slot);
  void unlink(Slot& slot);
  KataList present(const Layout& reader, std::span<Slot* const> slots,
                   detail::Arena& scratch) const;

  Table<Key, Slot*> older_; // all but the newest of each entity, which most often is all it has
  std::vector<Slot*> buckets_ = std::vector<Slot*>(8);
  std::vector<std::vector<Slot>> pool_; // each block as large as all before it
  std::vector<Slot*> free_;
  std::vector<Slot*> chosen_;
  // These three go in step, so that neither a sweep nor a list of all has to visit the slots.
  std::vector<Slot*> order_;
  std::vector<std::uint64_t> born_;
  std::vector<KataRetained> held_;
  std::uint64_t births_ = 0;
  bool unswept_ = false;
};

} // namespace kata::kernel
