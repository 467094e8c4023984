// What the bus does between two rounds.

#include "kernel/bus/event_bus.hpp"

#include <utility>

namespace kata::kernel {
namespace {

constexpr std::uint32_t ahead = 6; // how many values before its turn a slot is fetched

template <class T>
T keyField(const void* event, std::optional<std::uint32_t> offset) {
  return offset ? detail::as<T>(static_cast<const char*>(event) + *offset) : T{};
}

Store::Key keyOf(const Layout& layout, const void* value, KataName publisher) {
  return {keyField<Entity>(value, layout.entityOffset), keyField<Name>(value, layout.tagOffset),
          Name::fromId(publisher)};
}

} // namespace

EventBus::Round EventBus::history() {
  if (!round_.empty() && (history_.empty() || history_.back().seq < round_.front().seq))
    history_.insert(history_.end(), round_.begin(), round_.end());
  return history_;
}

inline void EventBus::expect(const KataRun& run, std::size_t index) const {
  const Layout& layout = layouts[run.type];
  if (const Store* store = stores_[layout.channel].get())
    store->expect(keyField<Entity>(layout.at(run.events, index), layout.entityOffset));
}

bool EventBus::commit() {
  const bool goesOn = !next_.runs.empty() || !retired_.empty();
  if (goesOn) history();
  round_.clear();
  if (!goesOn) return false;
  std::swap(next_, current_);
  next_.clear();
  ++rounds_;

  if (current_.holdsState) {
    const std::span<const KataRun> runs = current_.runs;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (i + ahead < runs.size()) expect(runs[i + ahead], 0);
      const KataRun& run = runs[i];
      const Layout& layout = layouts[run.type];
      if (layout.event.retained != 0)
        applyState(run, layout);
      else
        append(run);
    }
  } else {
    round_.swap(current_.runs);
    std::uint64_t seq = seq_;
    for (KataRun& run : round_) run.seq = std::exchange(seq, seq + run.count);
    seq_ = seq;
  }

  doomed_.clear();
  eachInRound<RemoveEntity>(removeEntity_, [this](const RemoveEntity& request, Origin from) {
    doomed_.emplace_back(request.entity, from.seq);
  });
  for (const auto& [entity, cause] : doomed_) {
    entities.remove(entity, gone_);
    bury(cause);
  }
  for (const Name plugin : retired_) evict(plugin);
  retired_.clear();

  for (Store* store : unswept_) store->sweep();
  unswept_.clear();
  return true;
}

void EventBus::append(const KataRun& run) {
  round_.emplace_back(run).seq = seq_;
  seq_ += run.count;
}

inline bool EventBus::differs(const Store::Slot* slot, const Store::Key& key, const Layout& layout,
                              const void* value) const {
  return slot ? slot->layout != &layout || !layout.equal(slot->held.value, value)
              : !key.entity || entities.contains(key.entity);
}

bool EventBus::changes(const KataRun& run, const void* value) const {
  const Layout& layout = layouts[run.type];
  if (layout.event.retained == 0) return true;
  const Store::Key key = keyOf(layout, value, run.publisher);
  const Store::Slot* slot = stores_[layout.channel]->find(key);
  return run.withdrawn != 0 ? slot != nullptr : differs(slot, key, layout, value);
}

inline void EventBus::charge(Store::Slot& slot, std::size_t bytes) {
  if (bytes == slot.charged) return;
  std::size_t& total = retainedBytes_[slot.key.publisher];
  total += bytes - std::exchange(slot.charged, bytes);
  if (total > mostBytes && bytes != 0) hoarder_ = slot.key.publisher;
}

/// Only what really changes joins the round.
void EventBus::applyState(const KataRun& run, const Layout& layout) {
  Store& store = *stores_[layout.channel];
  bool extending = false;
  for (std::uint32_t i = 0; i < run.count; ++i) {
    if (i + ahead < run.count) expect(run, i + ahead);
    const void* value = layout.at(run.events, i);
    const Store::Key key = keyOf(layout, value, run.publisher);
    Store::Slot* slot = store.find(key);
    if (run.withdrawn != 0) {
      if (slot) withdraw(store, *slot, run.cause);
      continue;
    }
    if (!differs(slot, key, layout, value)) {
      extending = false;
      continue;
    }
    if (!slot) {
      slot = &store.add(key);
      if (key.entity) entities.noteState(key.entity, layout.channel);
    }
    store.write(*slot, layout, value);
    charge(*slot, sizeof(Store::Slot) + layout.bytes(value, 1));
    if (std::exchange(extending, true)) {
      ++round_.back().count;
      ++seq_;
    } else {
      append({value, 0, run.cause, run.publisher, run.type, 1});
      current_.channels.add(layout.channel);
    }
  }
}

void EventBus::withdraw(Store& store, Store::Slot& slot, std::uint64_t cause) {
  append({.events = slot.layout->copy(slot.held.value, 1, current_.arena),
          .cause = cause,
          .publisher = slot.held.publisher,
          .type = slot.layout->id,
          .count = 1,
          .withdrawn = 1});
  current_.channels.add(slot.layout->channel);
  if (unswept_.empty() || unswept_.back() != &store) unswept_.push_back(&store);
  charge(slot, 0);
  store.withdraw(slot);
}

/// Withdraws all that is retained under the entities just removed, and announces them.
void EventBus::bury(std::uint64_t cause) {
  for (const auto& [entity, channels] : gone_) {
    for (std::size_t channel = 0; channel < stores_.size(); ++channel) {
      Store* store = channels.mayHold(channel) ? stores_[channel].get() : nullptr;
      while (Store::Slot* slot = store ? store->newest(entity) : nullptr)
        withdraw(*store, *slot, cause);
    }
    const auto* removed =
        new (current_.arena.allocate(sizeof(EntityRemoved))) EntityRemoved{entity};
    append({removed, 0, cause, kernel_.id.id(), entityRemoved_, 1});
    current_.channels.add(layouts[entityRemoved_].channel);
  }
  gone_.clear();
}

void EventBus::evict(Name plugin) {
  entities.removeAllOf(plugin, gone_);
  bury(0);
  for (const auto& store : stores_) {
    if (!store) continue;
    for (Store::Slot* slot : store->slots())
      if (slot && slot->key.publisher == plugin) withdraw(*store, *slot, 0);
  }
}

} // namespace kata::kernel
