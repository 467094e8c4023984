#pragma once

#include "kernel/bus/entities.hpp"
#include "kernel/bus/queue.hpp"
#include "kernel/bus/store.hpp"

#include <kata/bus.hpp>
#include <kata/events/kernel.hpp>

#include <memory>

namespace kata::kernel {

/// Queues events, and delivers them in rounds. Between two rounds, `commit` makes retained state
/// readable and removes entities.
class EventBus {
public:
  using Round = std::span<const KataRun>;
  /// What one plugin may publish in a round, unless it only answers as great a flood.
  static constexpr std::size_t mostQueued = 4'000'000;
  static constexpr std::size_t longestAnswer = 64; ///< events for each that is handled
  /// What one plugin may publish in a cascade, and what it may retain.
  static constexpr std::size_t mostBytes = std::size_t{256} << 20;

  explicit EventBus(Problems& problems);
  ~EventBus();

  Member& join(Name id, std::uint32_t number, bool host);
  /// It takes its turn in each round from now on. Members take turns in the order that they joined.
  void connect(Member& member, std::function<void(Round)> receive);
  /// Shows it every round as published, before the members if none is connected yet.
  void observe(std::function<void(Round)> observer);
  /// Puts other declarations in place of the member's, which it returns.
  Declarations redeclare(Member& member, Declarations declared);
  /// The member's entities and retained values go at the next commit. If it has flooded, so do all
  /// that it has minted in this cascade, whoever has adopted them.
  void retire(Member& member);
  void dropQueued(const Member& member);
  /// The last plugin that has come to retain more than `mostBytes`, if any. It is named once.
  Name takeHoarder() { return std::exchange(hoarder_, {}); }

  // What the ABI offers; abi.h has the contracts
  std::uint32_t declare(Member& member, const KataEventType& event, std::uint32_t uses);
  const char* publish(Member& member, Round runs);
  bool listens(std::uint32_t type) const;
  KataList read(std::uint32_t type, KataQuery query, Entity entity, Name tag);
  Entity mint(Member& member, Entity parent);

  /// The kernel's own events.
  template <Event E>
  std::uint32_t typeOf() {
    return declare(kernel_, eventTypeOf<E>(), KATA_PUBLISHES);
  }
  void announce(std::uint32_t type, const void* event, std::uint64_t cause = 0);

  const std::deque<Member>& members() const { return members_; }
  /// Whether it is listening, and hears this event in any layout.
  bool hears(const Member& member, const Layout& event) const {
    return member.listening && hearers_[event.channel].contains(member.place);
  }
  /// What host plugins have published for the next tick: all the input that a run has.
  std::vector<KataRun>& waiting() { return fromHosts_.runs; }
  /// Queues that.
  void admitHosts();
  /// Turns the queue into the next round. False if there is nothing left to do.
  bool commit();
  void deliver();
  /// Delivers one event at once, outside the order of things: it has no seq.
  void deliverAside(std::uint32_t type, const void* event);

  /// Whether retaining or withdrawing this value now would change anything. True of a plain event.
  bool changes(const KataRun& run, const void* value) const;

  void beginCascade();
  /// Every run of this cascade, by seq.
  Round history();
  Round round() const { return round_; }
  Round queued() const { return next_.runs; }
  std::uint64_t queuedEvents() const { return next_.events; }

  /// Calls `visit(event, origin)` for each event of this round that is one of the kernel's type
  /// `E`.
  template <Event E, class Visit>
  void eachInRound(std::uint32_t type, Visit visit) {
    if (!current_.channels.contains(layouts[type].channel)) return;
    for (const KataRun& run : round()) {
      const Layout& layout = layouts[run.type];
      if (layout.channel != layouts[type].channel) continue;
      const auto* events =
          static_cast<const E*>(layout.as(layouts[type], run.events, run.count, current_.arena));
      for (std::uint32_t i = 0; i < run.count; ++i)
        visit(events[i], Origin{Name::fromId(run.publisher), run.seq + i, run.cause});
    }
  }
  void eachRetained(const std::function<void(const Store::Slot&)>& visit) const;

  Layouts layouts;
  Entities entities;

private:
  struct Signal;

  Member& upToDate(Member& member) const;
  void takeTurns(Round runs);
  void append(const KataRun& run);
  void expect(const KataRun& run, std::size_t index) const;
  void applyState(const KataRun& run, const Layout& layout);
  bool differs(const Store::Slot* slot, const Store::Key& key, const Layout& layout,
               const void* value) const;
  void charge(Store::Slot& slot, std::size_t bytes);
  void withdraw(Store& store, Store::Slot& slot, std::uint64_t cause);
  void bury(std::uint64_t cause);
  void evict(Name plugin);
  Round translate(const Member& member, Round runs);

  Problems& problems_;
  std::unique_ptr<Signal> signal_;
  std::deque<Member> members_;
  std::vector<std::unique_ptr<Store>> stores_; // by channel; null for plain events
  std::vector<Store*> unswept_;
  std::vector<Bits> hearers_; // by channel, the places of members
  std::uint64_t rounds_ = 0;
  std::uint64_t cascades_ = 0;
  bool connected_ = false;
  Member& kernel_;
  std::uint32_t removeEntity_;
  std::uint32_t entityRemoved_;
  std::uint32_t frame_;

  Batch batch_;
  Bits audience_; // of the round that is being delivered
  Queue next_;
  Queue current_;
  Queue fromHosts_;
  std::vector<KataRun> round_;
  std::vector<KataRun> history_; // lacks the newest round until something follows from that
  std::uint64_t seq_ = 1;
  std::vector<KataRun> translated_;
  std::vector<std::pair<Entity, std::uint64_t>> doomed_;
  std::vector<Entities::Gone> gone_;
  std::vector<Name> retired_;
  Table<Name, std::size_t> retainedBytes_; // by publisher
  Name hoarder_;
};

} // namespace kata::kernel
