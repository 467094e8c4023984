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
  byKey_[key] = &slot;
  order_.push_back(&slot);
  link(slot);
  viewStale_ = true;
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
  viewStale_ = viewStale_ || copy != slot.held.value;
  slot.held = {copy, slot.key.publisher.id()};
  slot.layout = &layout;
  if (slot.newer) {
    unlink(slot);
    link(slot);
  }
}

void Store::withdraw(Slot& slot) {
  byKey_.erase(slot.key);
  unlink(slot);
  slot.layout = nullptr;
  viewStale_ = unswept_ = true;
}

void Store::sweep() {
  if (!std::exchange(unswept_, false)) return;
  for (Slot* slot : order_)
    if (!slot->layout) free_.push_back(slot);
  std::erase_if(order_, [](const Slot* slot) { return !slot->layout; });
}

Store::Slot*& Store::linkTo(Entity entity) {
  Slot** link = &buckets_[bucketOf(entity)];
  while (*link && (*link)->key.entity != entity) link = &(*link)->beside;
  return *link;
}

void Store::growBuckets() {
  buckets_.assign(buckets_.size() * 2, nullptr);
  for (Slot* slot : order_)
    if (slot->layout && !slot->newer)
      slot->beside = std::exchange(buckets_[bucketOf(slot->key.entity)], slot);
}

void Store::link(Slot& slot) {
  slot.newer = nullptr;
  slot.older = std::exchange(linkTo(slot.key.entity), &slot);
  slot.beside = slot.older ? slot.older->beside : nullptr;
  if (slot.older) slot.older->newer = &slot;
}

void Store::unlink(Slot& slot) {
  if (slot.older) slot.older->newer = slot.newer;
  if (slot.newer) {
    slot.newer->older = slot.older;
    return;
  }
  if (slot.older) slot.older->beside = slot.beside;
  linkTo(slot.key.entity) = slot.older ? slot.older : slot.beside;
}

KataList Store::gather(const Layout& reader, bool convert, KataQuery query, Entity entity, Name tag,
                       detail::Arena& scratch) {
  if (query == KATA_ALL) {
    if (convert) return present(reader, order_, scratch);
    if (std::exchange(viewStale_, false)) {
      view_.clear();
      for (const Slot* slot : order_) view_.push_back(slot->held);
    }
    return {view_.data(), view_.size()};
  }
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
