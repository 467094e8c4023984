#include <kata/bus.hpp>

#include <kata/events/kernel.hpp>

#include <fmt/core.h>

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

void Bus::route(std::uint32_t type, bool withdrawn, bool first, Handler handler) {
  if (current_) throw std::logic_error("it subscribes inside a handler; do so in the constructor");
  const std::size_t index = std::size_t{type} * 2 + (withdrawn ? 1 : 0);
  if (index >= routes_.size()) routes_.resize(index + 1);
  auto& handlers = routes_[index];
  handlers.insert(first ? handlers.begin() : handlers.end(), std::move(handler));
}

void Bus::deliver(std::span<const KataRun> runs, std::uint64_t* handling) {
  struct Leave {
    Bus& bus;
    ~Leave() {
      bus.current_ = nullptr;
      bus.handling_ = &bus.idle_;
    }
  } const leave{*this};
  handling_ = handling;
  ++round_;
  for (const KataRun& run : runs) {
    const std::size_t index = std::size_t{run.type} * 2 + run.withdrawn;
    if (index >= routes_.size() || routes_[index].empty()) continue;
    const auto& handlers = routes_[index];
    current_ = &run;
    // With several handlers, all see one event before any sees the next.
    const std::uint32_t step = handlers.size() == 1 ? run.count : 1;
    for (std::uint32_t i = 0; i < run.count; i += step)
      for (const Handler& handler : handlers)
        handler.call(handler.closure.get(), run, i, i + step, handling);
  }
}

Origin Bus::origin() const {
  if (!current_) return {};
  return {Name::fromId(current_->publisher), *handling_, current_->cause};
}

void Bus::submit(const KataRun& run) {
  if (const char* refusal = host_.publish(host_.context, &run, 1))
    throw std::runtime_error(refusal);
}

void Bus::flush() {
  if (outgoing_.count != 0) submit(std::exchange(outgoing_, {}));
}

void Bus::beginRun(std::uint32_t type, std::uint32_t withdrawn) {
  flush();
  outgoing_ = {.events = outbox_.data(), .cause = *handling_, .type = type, .withdrawn = withdrawn};
}

void Bus::sendNow(std::uint32_t type, const void* event, std::uint32_t withdrawn) {
  flush();
  submit({.events = event, .cause = *handling_, .type = type, .count = 1, .withdrawn = withdrawn});
}

std::span<const KataEventType> Bus::catalogue() const {
  const KataList all = host_.catalogue(host_.context);
  return {static_cast<const KataEventType*>(all.data), all.count};
}

void Bus::publishDescribed(const KataEventType& type, const void* event, bool withdrawn) {
  const std::uint32_t number = host_.declare(host_.context, &type, KATA_PUBLISHES);
  if (number == 0) throw std::runtime_error(fmt::format("it cannot use '{}'", type.name));
  sendNow(number, event, withdrawn ? 1 : 0);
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

} // namespace kata
