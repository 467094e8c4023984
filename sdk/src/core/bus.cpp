#include <kata/bus.hpp>

#include <kata/events/kernel.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace kata {

std::size_t detail::nextSlot() {
  static std::size_t count = 0;
  return count++;
}

std::uint32_t Bus::declare(std::size_t slot, const KataEventType& type, std::uint32_t uses) {
  if (slot >= bindings_.size()) bindings_.resize(slot + 1);
  Binding& binding = bindings_[slot];
  if ((binding.uses & uses) != uses) {
    binding.type = host_.declare(host_.context, &type, uses);
    if (binding.type == 0) throw std::runtime_error(fmt::format("it cannot use '{}'", type.name));
    binding.uses |= uses;
  }
  return binding.type;
}

void Bus::undeclared(const EventIdentity& event, std::uint32_t use) {
  const bool reading = use != KATA_PUBLISHES && event.retained;
  throw std::logic_error(
      fmt::format("it uses '{}' without declaring it; add it to bus.{}<...>() in the constructor",
                  event.name, reading ? "reads" : "publishes"));
}

void Bus::route(std::uint32_t type, bool withdrawn, bool first, Route handler,
                void (*destroy)(void*), std::size_t eventSize) {
  std::unique_ptr<void, void (*)(void*)> closure(handler.closure, destroy);
  if (!delivering_.empty())
    throw std::logic_error("it subscribes inside a handler; do so in the constructor");
  const std::size_t index = std::size_t{type} * 2 + (withdrawn ? 1 : 0);
  Handlers& handlers = handlers_[index];
  handlers.eventSize = eventSize;
  handlers.routes.insert(first ? handlers.routes.begin() : handlers.routes.end(), handler);
  handlers.closures.push_back(std::move(closure));

  // With several handlers, all see one event before any sees the next.
  const auto toEach = [](void* all, const KataRun* run, const KataRun* end, std::uint64_t* handling,
                         detail::Routes routes) {
    const auto& several = detail::as<Handlers>(all);
    KataRun one = *run;
    one.count = 1;
    for (std::uint32_t i = 0; i < run->count; ++i, ++one.seq) {
      one.events = static_cast<const char*>(run->events) + i * several.eventSize;
      for (const Route& each : several.routes)
        each.call(each.closure, &one, &one + 1, handling, {});
    }
    detail::deliverRuns(run + 1, end, handling, routes);
  };
  if (index >= routes_.size()) routes_.resize(index + 1);
  routes_[index] = handlers.routes.size() == 1 ? handler : Route{toEach, &handlers};
}

void Bus::deliver(std::span<const KataRun> runs, std::uint64_t* handling) {
  struct Leave {
    Bus& bus;
    ~Leave() {
      ++bus.round_;
      bus.delivering_ = {};
      bus.handling_ = &bus.idle_;
    }
  } const leave{*this};
  if (!subscribing_.empty()) [[unlikely]]
    for (const auto& subscription : std::exchange(subscribing_, {})) subscription();
  handling_ = handling;
  delivering_ = runs;
  ++round_;
  // Without optimisation each route's call of the next takes stack, so only so many go at once.
  constexpr std::size_t atOnce = 128;
  for (std::size_t first = 0; first < runs.size(); first += atOnce) {
    const KataRun* end = runs.data() + std::min(first + atOnce, runs.size());
    detail::deliverRuns(&runs[first], end, handling, routes_);
  }
}

Origin Bus::origin() const {
  const auto after = std::ranges::upper_bound(delivering_, *handling_, {}, &KataRun::seq);
  if (after == delivering_.begin()) return {};
  return {Name::fromId(after[-1].publisher), *handling_, after[-1].cause};
}

void Bus::submit(std::span<const KataRun> runs) {
  if (const char* refusal = host_.publish(host_.context, runs.data(), runs.size()))
    throw std::runtime_error(refusal);
}

void Bus::flush() {
  if (const auto runs = outbox_.take(); !runs.empty()) submit(runs);
}

void Bus::publishDeclared(std::uint32_t type, const void* event, bool withdrawn) {
  flush();
  const KataRun run{.events = event,
                    .cause = *handling_,
                    .type = type,
                    .count = 1,
                    .withdrawn = withdrawn ? 1U : 0U};
  submit({&run, 1});
}

std::span<const KataEventType> Bus::catalogue() const {
  const KataList all = host_.catalogue(host_.context);
  return {static_cast<const KataEventType*>(all.data), all.count};
}

bool Bus::reachesBeyondPlaythrough(Text event) const {
  return host_.reachesBeyond(host_.context, event.raw()) != 0;
}

void Bus::publishDescribed(const KataEventType& type, const void* event, bool withdrawn) {
  const std::uint32_t number = host_.declare(host_.context, &type, KATA_PUBLISHES);
  if (number == 0) throw std::runtime_error(fmt::format("it cannot use '{}'", type.name));
  publishDeclared(number, event, withdrawn);
}

void Bus::onDescribed(const KataEventType& type, std::function<void(const void*)> handler,
                      Hearing hearing) {
  struct Closure {
    std::function<void(const void*)> handler;
    std::size_t eventSize;
  };
  const auto each = [](void* closure, const KataRun* run, const KataRun* end,
                       std::uint64_t* handling, detail::Routes routes) {
    const auto& [handle, eventSize] = detail::as<Closure>(closure);
    for (std::uint32_t i = 0; i < run->count; ++i) {
      *handling = run->seq + i;
      handle(static_cast<const char*>(run->events) + i * eventSize);
    }
    detail::deliverRuns(run + 1, end, handling, routes);
  };
  const std::uint32_t number = host_.declare(host_.context, &type, KATA_HEARS);
  if (number == 0) throw std::runtime_error(fmt::format("it cannot use '{}'", type.name));
  subscribing_.emplace_back(
      [this, number, each, hearing, closure = Closure{std::move(handler), type.type->size}] {
        route(
            number, hearing == Hearing::ON_WITHDRAWN, hearing == Hearing::ON_FIRST,
            {each, new Closure(closure)}, [](void* it) { delete static_cast<Closure*>(it); },
            closure.eventSize);
      });
}

void Bus::remove(Entity entity) {
  if (!entity) return;
  publishes<RemoveEntity>();
  publish(RemoveEntity{entity});
}

Entity Bus::parentOf(Entity entity) const {
  KataEntityInfo info{};
  host_.inspect(host_.context, entity.id, &info);
  return {info.parent};
}

Name Bus::ownerOf(Entity entity) const {
  KataEntityInfo info{};
  host_.inspect(host_.context, entity.id, &info);
  return Name::fromId(info.owner);
}

} // namespace kata
