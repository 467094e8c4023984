#include "kernel/bus/store.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace kata::kernel {

Store::Slot& Store::add(const Key& key) {
  if (free_.empty())
    for (Slot& fresh :
         std::views::reverse(pool_.emplace_back(std::max<std::size_t>(order_.size(), 4))))
      free_.push_back(&fresh);
  if (order_.size() >= buckets_.size()) growBuckets();
  Slot& slot = *free_.back();
  free_.pop_back();
  slot.key = key;
  slot.born = ++births_;
  order_.push_back(&slot);
  born_.push_back(slot.born);
  held_.push_back(slot.held = {});
  link(slot);
  return slot;
}

void Store::rewrite(Slot& slot, const Layout& layout, const void* value) {
  const void* copy = nullptr;
  if (layout.flat && layout.size <= slot.small.size()) {
    copy = copyBytes(slot.small.data(), value, layout.size);
  } else {
    if (!slot.large) slot.large = std::make_unique<detail::Arena>();
    slot.large->reset();
    copy = layout.copy(value, 1, *slot.large);
  }
  if (copy != slot.held.value) held_[placeOf(slot)] = slot.held = {copy, slot.key.publisher.id()};
  slot.layout = &layout;
  if (slot.newer) {
    unlink(slot);
    link(slot);
  }
}

void Store::withdraw(Slot& slot) {
  unlink(slot);
  order_[placeOf(slot)] = nullptr;
  free_.push_back(&slot);
  unswept_ = true;
}

void Store::sweep() {
  if (!std::exchange(unswept_, false)) return;
  auto kept = static_cast<std::size_t>(std::ranges::find(order_, nullptr) - order_.begin());
  for (std::size_t i = kept; i < order_.size(); ++i) {
    if (!order_[i]) continue;
    order_[kept] = order_[i];
    born_[kept] = born_[i];
    held_[kept++] = held_[i];
  }
  order_.resize(kept);
  born_.resize(kept);
  held_.resize(kept);
}

std::size_t Store::placeOf(const Slot& slot) const {
  if (slot.born == born_.back()) return born_.size() - 1;
  return static_cast<std::size_t>(std::ranges::lower_bound(born_, slot.born) - born_.begin());
}

Store::Slot*& Store::linkTo(Entity entity) {
  Slot** link = &buckets_[bucketOf(entity)];
  while (*link && (*link)->key.entity != entity) link = &(*link)->beside;
  return *link;
}

void Store::growBuckets() {
  buckets_.assign(buckets_.size() * 2, nullptr);
  for (Slot* slot : order_)
    if (slot && !slot->newer)
      slot->beside = std::exchange(buckets_[bucketOf(slot->key.entity)], slot);
}

void Store::link(Slot& slot) {
  slot.newer = nullptr;
  slot.older = std::exchange(linkTo(slot.key.entity), &slot);
  slot.beside = slot.older ? slot.older->beside : nullptr;
  if (!slot.older) return;
  slot.older->newer = &slot;
  older_[slot.older->key] = slot.older;
}

void Store::unlink(Slot& slot) {
  if (slot.older) slot.older->newer = slot.newer;
  if (slot.newer) {
    slot.newer->older = slot.older;
    older_.erase(slot.key);
    return;
  }
  if (slot.older) {
    slot.older->beside = slot.beside;
    older_.erase(slot.older->key);
  }
  linkTo(slot.key.entity) = slot.older ? slot.older : slot.beside;
}

KataList Store::gather(const Layout& reader, bool convert, KataQuery query, Entity entity, Name tag,
                       detail::Arena& scratch) {
  if (query == KATA_ALL)
    return convert ? present(reader, order_, scratch) : KataList{held_.data(), held_.size()};
  Slot* slot = newest(entity);
  while (query == KATA_NEWEST_WITH_TAG && slot && slot->key.tag != tag) slot = slot->older;
  if (!slot) return {};
  if (query != KATA_ALL_FOR_ENTITY || !slot->older)
    return convert ? present(reader, {&slot, 1}, scratch) : KataList{&slot->held, 1};
  for (chosen_.clear(); slot; slot = slot->older) chosen_.push_back(slot);
  std::ranges::reverse(chosen_); // which is mostly enough
  if (!std::ranges::is_sorted(chosen_, {}, &Slot::born))
    std::ranges::sort(chosen_, {}, &Slot::born);
  return present(reader, chosen_, scratch);
}

KataList Store::present(const Layout& reader, std::span<Slot* const> slots,
                        detail::Arena& scratch) const {
  auto* shown = static_cast<KataRetained*>(scratch.allocate(slots.size() * sizeof(KataRetained)));
  for (std::size_t i = 0; i < slots.size(); ++i)
    shown[i] = {slots[i]->layout->as(reader, slots[i]->held.value, 1, scratch),
                slots[i]->held.publisher};
  return {shown, slots.size()};
}

} // namespace kata::kernel
