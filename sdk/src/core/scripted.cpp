#include <kata/scripted.hpp>

#include "survey.hpp"

#include <kata/detail/written_event.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <utility>

namespace kata {
namespace {

using namespace detail;

/// Null if the event has no such field.
template <class T>
T* keyField(const KataEventType& event, std::vector<std::uint64_t>& value, std::string_view name) {
  const KataField* field = findField(*event.type, name);
  return field && field->type->kind == kindOf<T> ? &as<T>(fieldIn(value.data(), *field)) : nullptr;
}

/// The key of a value that content has retained.
struct Leftover {
  Name event;
  Entity entity;
  Name tag;

  bool operator==(const Leftover&) const = default;
};
KATA_STRUCT(Leftover, (event, entity, tag));

void remember(Memory& memory, const std::string& name, std::vector<Leftover>& leftovers) {
  try {
    memory.transient(name, leftovers);
  } catch (const std::logic_error&) { // a plugin may have several `ScriptedEvents`
    remember(memory, name + '+', leftovers);
  }
}

bool hasGone(const Bus& bus, const Leftover& it) {
  return it.entity && !bus.exists(it.entity);
}

void withdraw(Bus& bus, const Leftover& it) {
  const auto known = bus.catalogue();
  const auto found = std::ranges::find_if(
      known, [&](const KataEventType& type) { return type.name == it.event.text(); });
  if (found == known.end() || hasGone(bus, it)) return;
  const KataEventType event = *found;
  std::vector<std::uint64_t> key(event.type->size);
  if (auto* field = keyField<Entity>(event, key, "entity")) *field = it.entity;
  if (auto* field = keyField<Name>(event, key, "tag")) *field = it.tag;
  bus.publishDescribed(event, key.data(), true);
}

} // namespace

/// What content has published.
struct ScriptedEvents::Ledger {
  struct Turns {
    int count = 0;
    std::uint64_t seq = 0; ///< of the event that set off the latest
  };
  std::vector<Leftover> retained;
  std::map<const KataNode*, Turns> turns; ///< in this tick
};

ScriptedEvents::ScriptedEvents(Context& game) : game_(game), ledger_(std::make_shared<Ledger>()) {
  Bus& bus = game.bus;
  bus.reads<Player, CurrentRoom, PluginInfo>();
  bus.publishes<SettableFact, PostponeEvent>();
  remember(game.memory, "$scripted", ledger_->retained);
  // Its state would otherwise reach the title screen, and other slots' games.
  const auto leave = [&bus, ledger = ledger_](const auto&) {
    for (const Leftover& it : std::exchange(ledger->retained, {})) withdraw(bus, it);
  };
  bus.on<Settle>([ledger = ledger_](const Settle&) { ledger->turns.clear(); });
  bus.on<RoomEntered>([&bus, ledger = ledger_](const RoomEntered&) {
    std::erase_if(ledger->retained, [&](const Leftover& it) { return hasGone(bus, it); });
  });
  bus.on<GameStarted>(leave);
  bus.on<ShowTitle>(leave);
}

std::optional<WrittenEvent> ScriptedEvents::permitted(Node event) const {
  auto written = WrittenEvent::from(event, game_.bus, game_.problems);
  if (!written || !game_.bus.reachesBeyondPlaythrough(written->name.text())) return written;
  game_.problems.flaw(
      written->name,
      fmt::format("'{}' reaches beyond the playthrough, so content cannot publish it",
                  written->name.text()),
      "remove it, or publish it from a plugin with a library");
  return std::nullopt;
}

Reader ScriptedEvents::reader(const Reader::EntityNames& names, bool minting) const {
  Bus& bus = game_.bus;
  return Reader(game_.problems, [&bus, names, minting](std::string_view name) {
    const auto* player = bus.all<Player>().first();
    const auto* room = bus.all<CurrentRoom>().first();
    if (name == "player") return std::optional(player ? player->entity : Entity{});
    if (name == "new")
      return std::optional(minting ? bus.mint(room ? room->entity : Entity{}) : Entity{});
    return names ? names(name) : std::nullopt;
  });
}

void ScriptedEvents::check(Node event, const Reader::EntityNames& names) const {
  const auto written = permitted(event);
  if (!written) return;
  if (!written->type) return reportUnknown(written->name);
  if (const KataSurvey* survey = surveyOf(game_.bus.host()))
    survey->scripted(survey->self, written->name.raw(), written->fields.raw());
  Reader fields = reader(names, false);
  if (!written->read(fields) || written->name.text() != identityOf<SetFact>.name) return;
  if (SetFact set; fields.read(written->fields, set) && set.value)
    game_.bus.retain(SettableFact{set.name});
}

bool ScriptedEvents::heard(Node event) const {
  const auto written = WrittenEvent::from(event, game_.bus, game_.problems);
  return written && written->type &&
         (written->type->retained != 0 || game_.bus.listensToDescribed(*written->type));
}

void ScriptedEvents::publish(Node event, const Reader::EntityNames& names) const {
  const auto written = permitted(event);
  if (!written || isLooping(event)) return;
  if (anyPluginIsAbsent() && !heard(event)) postpone(event);
  if (!written->type) return;
  const KataEventType& type = *written->type;
  Reader fields = reader(names, true);
  auto value = written->read(fields);
  if (!value) return;
  game_.bus.publishDescribed(type, value->data());
  const Entity* entity = keyField<Entity>(type, *value, "entity");
  const Name* tag = keyField<Name>(type, *value, "tag");
  const Leftover key{type.name, entity ? *entity : Entity(), tag ? *tag : Name()};
  if (type.retained != 0 && std::ranges::count(ledger_->retained, key) == 0)
    ledger_->retained.push_back(key);
}

// The kernel would stop this plugin for the flood, though it only does as it is told. Answers to
// many events of one round are no loop: a turn counts only if it can have come of the one before.
bool ScriptedEvents::isLooping(Node event) const {
  constexpr int mostTurns = 16;
  const Origin origin = game_.bus.origin();
  auto& [count, seq] = ledger_->turns[event.raw()];
  if (origin.cause >= seq && origin.seq != seq) {
    seq = origin.seq;
    if (++count == mostTurns + 1)
      game_.problems.flaw(
          event,
          fmt::format("this has set itself off {} times in one tick, so it is skipped", mostTurns),
          "break the loop, as with a condition that it makes false");
  }
  return count > mostTurns;
}

void ScriptedEvents::postpone(Node event) const {
  const auto* room = game_.bus.all<CurrentRoom>().first();
  if (!room) return;
  const KataNode& at = *event.raw();
  const std::string place = fmt::format(
      "{}:{}:{}", std::filesystem::path(at.file).filename().string(), at.line, at.column);
  game_.bus.publish(PostponeEvent{room->roomId, place, {toJson(event)}});
}

// Hosts do not count: some are off in every game, and they serve the events of the SDK.
bool ScriptedEvents::anyPluginIsAbsent() const {
  return std::ranges::any_of(game_.bus.all<PluginInfo>(), [](const PluginInfo& plugin) {
    return plugin.status != PluginStatus::ON && !plugin.host;
  });
}

// The events of a plugin that is off are not known. So while one is, an unknown name may be right.
void ScriptedEvents::reportUnknown(Node name) const {
  const std::vector<std::string> known = eventNames(game_.bus);
  const std::string message = fmt::format("no plugin that is on knows the event '{}'", name.text());
  const bool slip = !nearestName(name.text(), known).empty();
  if (!anyPluginIsAbsent())
    game_.problems.error(name, message,
                         slip ? suggest(name.text(), known)
                              : "mend its name, or install the plugin that declares it");
  else if (slip)
    game_.problems.warning(name, message + ", so it is skipped", suggest(name.text(), known));
  else
    game_.problems.notice(name, message + ", so it is skipped");
}

} // namespace kata
