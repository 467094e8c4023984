#include "api/known_events.hpp"

#include "values/documents.hpp"

#include <kata/detail/written_event.hpp>
#include <kata/events/devices.hpp>
#include <kata/events/game.hpp>
#include <kata/events/input.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/preferences.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::lua {
namespace {

template <Event... E>
std::array<KataEventType, sizeof...(E)> typesOf() {
  return {eventTypeOf<E>()...};
}

} // namespace

std::span<const KataEventType> hearableEvents() {
  static const auto all =
      typesOf<Input, Think, Move, Resolve, Settle, EntityRemoved, GameStarted, GameReady,
              SaveRequested, ActionPressed, ActionHeld, KeyLabel, PointerMoved, PointerPressed,
              PointerScrolled, Preference, PluginInfo, PluginStopped, PluginReloaded>();
  return all;
}

KnownEvents::KnownEvents(Vm& vm) : vm_(vm) {
  Context& game = vm.game;
  game.onCheck([this] { bindAll(); });
  game.bus.on<PluginReloaded>([this](const PluginReloaded&) { bindAll(); });
  game.bus.on<Input>([this](const Input& e) { tick_ = e.tick; });
}

UsedEvent& KnownEvents::declare(const std::string& written, std::uint32_t use) {
  vm_.budget.keep(nameId(written), written.size());
  UsedEvent& event =
      events_.try_emplace(written, UsedEvent{written, vm_.place(), nodeAt(vm_, vm_.place())})
          .first->second;
  if (use == KATA_PUBLISHES) requireWithinPlaythrough(event.name());
  event.uses |= use;
  return event;
}

void KnownEvents::requireWithinPlaythrough(std::string_view name) const {
  if (vm_.game.bus.reachesBeyondPlaythrough(name))
    throw Mistake(
        fmt::format("'{}' reaches beyond the playthrough, so a script cannot publish it", name),
        name == identityOf<SaveSection>.name
            ? "keep progress in kata.saved"
            : "remove it, or publish it from a plugin with a library");
}

const UsedEvent& KnownEvents::used(const std::string& written, std::uint32_t uses) const {
  const auto found = events_.find(written);
  if (found != events_.end() && (found->second.uses & uses) != 0) return found->second;
  const std::string name = written.substr(0, std::min<std::size_t>(written.find('@'), 100));
  if (uses == KATA_PUBLISHES) requireWithinPlaythrough(name);
  const std::vector<std::string> known = names();
  if (std::ranges::count(known, name) == 0)
    throw Mistake(fmt::format("there is no event '{}'", name), nearestName(name, known).empty()
                                                                   ? "`katabasis events` lists them"
                                                                   : suggest(name, known));
  throw Mistake(fmt::format("it uses '{}' without declaring it", written),
                fmt::format(R"(write kata.{}("{}") at the top of the file)",
                            uses == KATA_PUBLISHES ? "publishes" : "reads", written));
}

std::vector<std::string> KnownEvents::names() const {
  std::vector<std::string> all = detail::eventNames(vm_.game.bus);
  for (const KataEventType& it : hearableEvents()) all.emplace_back(it.name);
  return all;
}

void KnownEvents::bindAll() {
  for (auto& [written, event] : events_) {
    try {
      if (event.versions.empty()) bind(event);
    } catch (const Mistake& mistake) {
      vm_.failAt(event.place, mistake);
    }
  }
}

std::vector<KataEventType> KnownEvents::versionsOf(const UsedEvent& event) const {
  const Bus& bus = vm_.game.bus;
  const std::string_view name = event.name();
  if ((event.uses & KATA_PUBLISHES) != 0) requireWithinPlaythrough(name);
  const auto listed = detail::versionsOf(bus, name);
  std::vector<KataEventType> all(listed.begin(), listed.end());
  std::ranges::copy_if(hearableEvents(), std::back_inserter(all),
                       [&](const auto& it) { return it.name == name; });
  if (all.empty() && bus.reachesBeyondPlaythrough(name))
    throw Mistake(
        fmt::format("'{}' tells of what lies beyond the playthrough, so a script cannot hear it",
                    name),
        "remove it, or hear it in a plugin with a library");
  if (all.empty() || name == event.written) return all;
  std::vector<std::string> spelt;
  spelt.reserve(all.size());
  for (const KataEventType& it : all) spelt.push_back(fmt::format("{}@{}", name, it.version));
  const auto wanted = std::ranges::find(spelt, event.written);
  if (wanted == spelt.end())
    throw Mistake(fmt::format("there is no version '{}'", event.written),
                  suggest(event.written, spelt));
  return {all[wanted - spelt.begin()]};
}

void KnownEvents::bind(UsedEvent& event) {
  Context& game = vm_.game;
  const std::vector<KataEventType> versions = versionsOf(event);
  if (versions.empty()) {
    const std::string message =
        fmt::format("no plugin that is on knows the event '{}'", event.name());
    const bool slip = !nearestName(event.name(), names()).empty();
    const Node where = event.where;
    if (!detail::mayBeForOptional(game.bus, where))
      throw Mistake(message,
                    slip ? suggest(event.name(), names())
                         : "mend its name, or list its plugin under `requires` or `optional`");
    return slip ? game.problems.warning(where, message + ", so it never comes",
                                        suggest(event.name(), names()))
                : game.problems.notice(where, message + ", so it never comes");
  }
  const KataHost& host = game.bus.host();
  for (const KataEventType& type : versions) {
    if (event.mustBeState && type.retained == 0)
      throw Mistake(fmt::format("'{}' is no state, so nothing of it is kept", type.name),
                    "hear it with kata.on");
    const UsedEvent::Version version{type, host.declare(host.context, &type, event.uses)};
    event.versions.push_back(version);
    for (const auto& [function, hearing] : event.handlers)
      game.bus.onDescribed(
          type,
          [this, &event, version, handler = function](const void* value) {
            hear(event, version, *handler, value);
          },
          hearing);
  }
}

void KnownEvents::hear(UsedEvent& event, const UsedEvent::Version& version, const Ref& handler,
                       const void* value) {
  if (event.versions.size() > 1) {
    const Origin origin = vm_.game.bus.origin();
    const std::tuple heard(origin.publisher, origin.cause, tick_);
    if (std::exchange(event.lastHeard, heard) != heard) event.heardAs = version.number;
    if (event.heardAs != version.number) return;
  }
  vm_.run([&] {
    handler.push();
    if (version.type.type == &typeOf<GameStarted>()) {
      const auto& game = detail::as<GameStarted>(value);
      std::vector sections(game.sections.begin(), game.sections.end());
      for (SaveSection& section : sections) section.data = {}; // each plugin's own affair
      push(vm_, GameStarted{game.roomId, sections}, version.type.name);
    } else {
      pushValue(vm_, *version.type.type, value, version.type.name);
    }
    lua_call(vm_.state(), 1, 0);
  });
}

} // namespace kata::lua
