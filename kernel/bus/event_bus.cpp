#include "kernel/bus/event_bus.hpp"

#include <kata/format.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal.hpp>
#include <boost/signals2/signal_type.hpp>

#include <algorithm>

namespace kata::kernel {

// Slots are made only here: one made by a plugin would crash the emit after that is unloaded.
struct EventBus::Signal {
  boost::signals2::signal_type<
      void(Round), boost::signals2::keywords::mutex_type<boost::signals2::dummy_mutex>>::type emit;
};

EventBus::EventBus(Problems& problems)
    : problems_(problems), signal_(std::make_unique<Signal>()), kernel_(join("kernel", 0, false)),
      removeEntity_(typeOf<RemoveEntity>()), entityRemoved_(typeOf<EntityRemoved>()),
      frame_(typeOf<Frame>()) {}

EventBus::~EventBus() = default;

Member& EventBus::join(Name id, std::uint32_t number, bool host) {
  return members_.emplace_back(
      Member{id, number, host, static_cast<std::uint32_t>(members_.size())});
}

// The members share one slot. With one each, every round would visit all that do not hear it.
void EventBus::connect(Member& member, std::function<void(Round)> receive) {
  member.receive = std::move(receive);
  if (!std::exchange(connected_, true)) observe([this](Round runs) { takeTurns(runs); });
}

void EventBus::observe(std::function<void(Round)> observer) {
  signal_->emit.connect(boost::function<void(Round)>(std::move(observer)));
}

void EventBus::takeTurns(Round runs) {
  bool varies = false;
  audience_.clear();
  current_.channels.each([&](std::uint32_t channel) {
    audience_.add(hearers_[channel]);
    varies = varies || layouts.varies(channel);
  });
  audience_.each([&](std::uint32_t place) {
    if (const Member& member = members_[place]; member.listening && member.receive)
      member.receive(varies ? translate(member, runs) : runs);
  });
}

Declarations EventBus::redeclare(Member& member, Declarations declared) {
  for (const Layout* layout : member.declared.heard) hearers_[layout->channel].remove(member.place);
  for (const Layout* layout : declared.heard) hearers_[layout->channel].add(member.place);
  return std::exchange(member.declared, std::move(declared));
}

EventBus::Round EventBus::translate(const Member& member, Round runs) {
  translated_.clear();
  for (const KataRun& run : runs) {
    const Layout& layout = layouts[run.type];
    for (const Layout* own : member.declared.heard) {
      if (own->channel != layout.channel) continue;
      KataRun& copy = translated_.emplace_back(run);
      copy.type = own->id;
      copy.events = layout.as(*own, run.events, run.count, current_.arena);
    }
  }
  return translated_;
}

std::uint32_t EventBus::declare(Member& member, const KataEventType& event, std::uint32_t uses) {
  const Layout* layout = layouts.declare(event, member.id, problems_);
  if (!layout) return 0;
  if (layout->channel == stores_.size()) {
    stores_.push_back(event.retained != 0 ? std::make_unique<Store>() : nullptr);
    hearers_.emplace_back();
  }
  if ((uses & KATA_BEYOND) != 0) layouts.beyond.insert(event.name);
  if ((uses & KATA_HEARS) != 0 && !member.may(layout->id, KATA_HEARS)) {
    if (!member.host && layout->channel == layouts[frame_].channel) {
      problems_.error(
          {},
          fmt::format("{} hears 'frame', which would tie gameplay to the frame rate", member.id),
          "use `settle` instead, or give the plugin `role: host`");
      return 0;
    }
    member.declared.heard.push_back(layout);
    hearers_[layout->channel].add(member.place);
  }
  if (layout->id >= member.declared.uses.size()) member.declared.uses.resize(layout->id + 1);
  member.declared.uses[layout->id] |= uses;
  return layout->id;
}

Member& EventBus::upToDate(Member& member) const {
  if (member.round.number != rounds_) member.round = {rounds_};
  if (member.cascade.number != cascades_) member.cascade = {cascades_, member.minted};
  return member;
}

const char* EventBus::publish(Member& member, Round runs) {
  if (runs.empty()) return nullptr;
  if (!batch_.survey(runs, upToDate(member), layouts))
    return "it publishes an event that it did not declare";
  member.lastCause = runs.back().cause;
  member.round.answered += batch_.causes;
  member.cascade.bytes += batch_.borrowedBytes;
  const std::size_t queued = member.round.queued += batch_.events;
  const bool tooMany = queued > mostQueued && queued > member.round.answered * longestAnswer;
  if ((tooMany || member.cascade.bytes > mostBytes) && &member != &kernel_) {
    member.flooded = true;
    dropQueued(member);
    return tooMany ? "it flooded the bus with millions of events in one round"
                   : "it flooded the bus with more than 256 MiB of text and lists in one phase";
  }
  (member.host ? fromHosts_ : next_).add(batch_, member.id.id(), layouts);
  return nullptr;
}

void EventBus::announce(std::uint32_t type, const void* event, std::uint64_t cause) {
  const KataRun run{.events = event, .cause = cause, .type = type, .count = 1};
  publish(kernel_, {&run, 1});
}

bool EventBus::listens(std::uint32_t type) const {
  bool heard = false;
  if (layouts.contains(type))
    hearers_[layouts[type].channel].each([&](std::uint32_t place) {
      heard = heard || (members_[place].listening && !members_[place].host);
    });
  return heard;
}

KataList EventBus::read(std::uint32_t type, KataQuery query, Entity entity, Name tag) {
  if (!layouts.contains(type)) return {};
  const Layout& layout = layouts[type];
  Store* store = stores_[layout.channel].get();
  return store ? store->read(layout, layouts.varies(layout.channel), query, entity, tag,
                             current_.arena)
               : KataList{};
}

void EventBus::eachRetained(const std::function<void(const Store::Slot&)>& visit) const {
  for (const auto& store : stores_) {
    if (!store) continue;
    for (const Store::Slot* slot : store->slots()) visit(*slot);
  }
}

Entity EventBus::mint(Member& member, Entity parent) {
  const Entity entity = member.entity(++upToDate(member).minted);
  entities.add(entity, parent, member.id);
  return entity;
}

void EventBus::retire(Member& member) {
  member.listening = false;
  retired_.push_back(member.id);
  // They leave at once, so that what is queued about them is never retained.
  if (std::exchange(member.flooded, false))
    for (std::uint64_t count = upToDate(member).cascade.mintedBefore; count < member.minted;)
      entities.remove(member.entity(++count), gone_);
  std::erase_if(fromHosts_.runs, [&](const KataRun& run) {
    return run.publisher == member.id.id() && layouts[run.type].event.retained != 0;
  });
}

void EventBus::dropQueued(const Member& member) {
  (member.host ? fromHosts_ : next_).drop(member.id);
}

void EventBus::beginCascade() {
  history_.clear();
  ++cascades_;
}

void EventBus::admitHosts() {
  for (const KataRun& run : fromHosts_.runs) next_.add(run, run.publisher, layouts[run.type]);
  fromHosts_.clear();
}

void EventBus::deliver() {
  if (!round().empty()) signal_->emit(round());
}

void EventBus::deliverAside(std::uint32_t type, const void* event) {
  const KataRun run{.events = event, .publisher = kernel_.id.id(), .type = type, .count = 1};
  current_.channels.clear();
  current_.channels.add(layouts[type].channel);
  signal_->emit(Round(&run, 1));
}

} // namespace kata::kernel
