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
  return members_.emplace_back(Member{id, number, host});
}

void EventBus::connect(const Member* member, std::function<void(Round)> receive) {
  signal_->emit.connect([this, member, receive = std::move(receive)](Round runs) {
    if (!member)
      receive(runs);
    else if (member->listening && (member->declared.marks & current_.marks) != 0)
      receive(translate(*member, runs));
  });
}

EventBus::Round EventBus::translate(const Member& member, Round runs) {
  if (!layouts.anyVaries()) return runs;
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
    member.declared.marks |= layout->mark;
  }
  if (layout->id >= member.declared.uses.size()) member.declared.uses.resize(layout->id + 1);
  member.declared.uses[layout->id] |= uses;
  if (layout->channel == stores_.size())
    stores_.push_back(event.retained != 0 ? std::make_unique<Store>() : nullptr);
  return layout->id;
}

const char* EventBus::publish(Member& member, Round runs) {
  std::size_t queued = member.queued;
  for (const KataRun& run : runs) {
    if (!member.may(run.type, KATA_PUBLISHES))
      return "it publishes an event that it did not declare";
    queued += run.count;
    if (std::exchange(member.lastCause, run.cause) != run.cause) ++member.answered;
    if (const Layout& layout = layouts[run.type]; !layout.flat)
      member.bytes += layout.bytes(run.events, run.count);
  }
  member.queued = queued;
  const bool tooMany = queued > mostQueued && queued > member.answered * longestAnswer;
  if ((tooMany || member.bytes > mostBytes) && &member != &kernel_) {
    member.flooded = true;
    dropQueued(member);
    return tooMany ? "it flooded the bus with millions of events in one round"
                   : "it flooded the bus with more than 256 MiB of text and lists in one phase";
  }
  (member.host ? fromHosts_ : next_).add(runs, member.id.id(), layouts);
  return nullptr;
}

void EventBus::announce(std::uint32_t type, const void* event, std::uint64_t cause) {
  const KataRun run{.events = event, .cause = cause, .type = type, .count = 1};
  publish(kernel_, {&run, 1});
}

bool EventBus::listens(std::uint32_t type) const {
  return layouts.contains(type) && std::ranges::any_of(members_, [&](const Member& member) {
           return !member.host && member.hears(layouts[type]);
         });
}

KataList EventBus::read(std::uint32_t type, KataQuery query, Entity entity, Name tag) {
  if (!layouts.contains(type)) return {};
  const Layout& layout = layouts[type];
  Store* store = stores_[layout.channel].get();
  return store ? store->read(layout, layouts.varies(layout), query, entity, tag, current_.arena)
               : KataList{};
}

void EventBus::eachRetained(const std::function<void(const Store::Slot&)>& visit) const {
  for (const auto& store : stores_) {
    if (!store) continue;
    for (const Store::Slot* slot : store->slots()) visit(*slot);
  }
}

Entity EventBus::mint(Member& member, Entity parent) {
  const Entity entity = member.entity(++member.minted);
  entities.add(entity, parent, member.id);
  return entity;
}

void EventBus::retire(Member& member) {
  member.listening = false;
  retired_.push_back(member.id);
  // They leave at once, so that what is queued about them is never retained.
  if (std::exchange(member.flooded, false))
    for (std::uint64_t count = member.mintedBefore; count < member.minted;)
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
  for (Member& member : members_) {
    member.mintedBefore = member.minted;
    member.bytes = 0;
  }
}

void EventBus::admitHosts() {
  for (const KataRun& run : fromHosts_.runs) next_.add({&run, 1}, run.publisher, layouts);
  fromHosts_.clear();
}

void EventBus::deliver() {
  if (!round().empty()) signal_->emit(round());
}

void EventBus::deliverAside(std::uint32_t type, const void* event) {
  const KataRun run{.events = event, .publisher = kernel_.id.id(), .type = type, .count = 1};
  current_.marks = layouts[type].mark;
  signal_->emit(Round(&run, 1));
}

} // namespace kata::kernel
