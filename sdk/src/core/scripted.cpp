#include <kata/scripted.hpp>

#include "rules/computed_field.hpp"

#include <kata/definitions.hpp>
#include <kata/detail/extensions.hpp>
#include <kata/detail/written_event.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace kata {
namespace {

using namespace detail;

/// An entity field that is filled in by name as the event is published.
struct Blank {
  Entity* field;
  std::string name;
};

} // namespace

struct ScriptedEvents::Compiled {
  Node source;
  std::optional<WrittenEvent> written; ///< nothing if it is malformed or forbidden
  Name author;
  std::uint32_t type = 0;                          ///< 0 if no plugin declares it
  std::optional<Reader> reader;                    ///< holds its text and lists
  std::optional<std::vector<std::uint64_t>> value; ///< nothing if it has mistakes
  std::vector<Blank> blanks;
  std::vector<detail::ComputedField> computed;

  Ticks tick = 0; ///< in which it has set itself off so many `turns`
  int turns = 0;
  std::uint64_t seq = 0; ///< of the event that set off the latest
};

struct ScriptedEvents::State {
  std::unordered_map<const KataNode*, Compiled> events;
  Ticks tick = 0;
};

ScriptedEvents::ScriptedEvents(Context& game) : game_(game), state_(std::make_shared<State>()) {
  Bus& bus = game.bus;
  bus.reads<Player, CurrentRoom, PluginInfo>();
  bus.publishes<SettableFact, PostponeEvent>();
  bus.on<Settle>([state = state_](const Settle& e) { state->tick = e.tick; });
  // The new build may declare events that were unknown, or newer versions.
  bus.on<PluginReloaded>([state = state_](const PluginReloaded&) { state->events.clear(); });
}

ScriptedEvents::Compiled& ScriptedEvents::compiled(Node event,
                                                   const Reader::EntityNames& names) const {
  const auto [known, fresh] = state_->events.try_emplace(event.raw());
  Compiled& it = known->second;
  if (!fresh) return it;
  read(event, it, [&](Node written, const KataType& type, void* field) {
    if (type.kind != KATA_ENTITY || !written.text().starts_with('$')) return false;
    const std::string_view name = written.text().substr(1);
    if (name != "player" && name != "new" && !(names && names(name))) return false;
    it.blanks.push_back({static_cast<Entity*>(field), std::string(name)});
    return true;
  });
  return it;
}

std::shared_ptr<ScriptedEvents::Compiled>
ScriptedEvents::compile(Node event, const Vocabulary& vocabulary) const {
  auto it = std::make_shared<Compiled>();
  read(event, *it, [&](Node written, const KataType& type, void* field) {
    if (type.kind == KATA_TEXT && written.text().starts_with('$') &&
        vocabulary.variables.contains(written.text().substr(1)))
      game_.problems.warning(written, "text is shown as it is written, and is not worked out",
                             "write the words themselves");
    if (!detail::ComputedField::isMeant(written, type)) return false;
    if (auto made = detail::ComputedField::from(written, type, field, vocabulary, game_.problems))
      it->computed.push_back(std::move(*made));
    return true;
  });
  checkCompiled(*it);
  return it;
}

bool ScriptedEvents::isKnown(const Compiled& event) {
  return !event.written || event.type != 0;
}

void ScriptedEvents::read(Node event, Compiled& it, const FieldHook& computed) const {
  it.source = event;
  it.written = WrittenEvent::from(event, game_.bus, game_.problems);
  if (!it.written) return;
  if (const Node name = it.written->name; game_.bus.reachesBeyondPlaythrough(name.text())) {
    game_.problems.flaw(
        name,
        fmt::format("'{}' reaches beyond the playthrough, so content cannot publish it",
                    name.text()),
        "remove it, or publish it from a plugin with a library");
    it.written.reset();
    return;
  }
  it.author = authorOf(game_, it.written->name);
  if (!it.written->type) return;

  const KataHost& host = game_.bus.host();
  it.type = host.declare(host.context, &*it.written->type, 0);
  Reader& reader = it.reader.emplace(game_.problems);
  reader.computed = computed;
  it.value = it.written->read(reader);
  reader.computed = nullptr;
}

void ScriptedEvents::check(Node event, const Reader::EntityNames& names) const {
  state_->events.erase(event.raw()); // so that its mistakes count for whoever checks it again
  checkCompiled(compiled(event, names));
}

void ScriptedEvents::checkCompiled(const Compiled& it) const {
  if (!it.written) return;
  const auto& [name, fields, type] = *it.written;
  if (!type) return reportUnknown(name);
  game_.problems.mention("events", name, KATA_WARNING, fields);
  if (name.text() == identityOf<SpawnEntity>.name && fields["kind"] && !fields["entity"])
    game_.problems.flaw(name, "this has no entity, so nothing is spawned", "add `entity: $new`");

  if (!it.value || name.text() != identityOf<SetFact>.name) return;
  if (const Node fact = fields["name"]; !fact.text().starts_with('$'))
    define(game_, "facts", fact.text(), fact);
  if (SetFact set; it.computed.empty() && Reader(game_.problems).read(fields, set) && set.value)
    game_.bus.retain(SettableFact{set.name});
}

bool ScriptedEvents::heard(const Compiled& event) const {
  const KataHost& host = game_.bus.host();
  return event.type != 0 &&
         (event.written->type->retained != 0 || host.listens(host.context, event.type) != 0);
}

void ScriptedEvents::publish(Node event, const Reader::EntityNames& names) const {
  Compiled& it = compiled(event, names);
  if (!it.written || isLooping(it, event)) return;
  const bool authorRuns = send(it, it.author, names);
  if (!authorRuns || (!heard(it) && anyPluginIsAbsent())) postpone(event, it.author);
}

void ScriptedEvents::publish(Compiled& event, const Expression::Facts& facts, bool mayWait) const {
  if (!event.written) return;
  if (event.value)
    for (detail::ComputedField& field : event.computed) field.fill(facts);
  const bool authorRuns = send(event, event.author, {});
  if (mayWait && (!authorRuns || (!heard(event) && anyPluginIsAbsent())) &&
      std::ranges::all_of(event.computed, &detail::ComputedField::isEntity))
    postpone(event.source, event.author);
}

bool ScriptedEvents::publishPostponed(Node event, Name author) const {
  // Whoever a name such as $npc stood for is long gone.
  const auto nobody = [](std::string_view) { return Entity{}; };
  Compiled& it = compiled(event, nobody);
  return heard(it) && send(it, author, nobody);
}

void ScriptedEvents::forget(Node document) const {
  if (!document.raw()) return;
  state_->events.erase(document.raw());
  for (const KataNode* inner : std::span(document.raw()->values, document.raw()->count))
    forget(Node(inner));
}

/// False if its author is not running.
bool ScriptedEvents::send(Compiled& event, Name author, const Reader::EntityNames& names) const {
  if (!event.value) return true;
  for (const auto& [field, name] : event.blanks) *field = entityNamed(name, names);
  Bus& bus = game_.bus;
  bus.flush(); // so that it keeps its place among this plugin's own
  const auto& authors = extensionOf<KataAuthors>(bus.host(), "authors");
  return authors.publish(authors.self, bus.host().context, author.id(), event.type,
                         event.value->data(), bus.origin().seq) != 0;
}

Entity ScriptedEvents::entityNamed(std::string_view name, const Reader::EntityNames& names) const {
  Bus& bus = game_.bus;
  if (name == "player") {
    const auto* player = bus.all<Player>().first();
    return player ? player->entity : Entity{};
  }
  if (name == "new") {
    const auto* room = bus.all<CurrentRoom>().first();
    return bus.mint(room ? room->entity : Entity{});
  }
  return names ? names(name).value_or(Entity{}) : Entity{};
}

// The kernel would stop a plugin for the flood, and for the campaign's files that is this one.
// Answers to many events of one round are no loop: a turn counts only if it can have come of the
// one before.
bool ScriptedEvents::isLooping(Compiled& event, Node written) const {
  constexpr int mostTurns = 16;
  const Origin origin = game_.bus.origin();
  if (std::exchange(event.tick, state_->tick) != state_->tick) {
    event.turns = 0;
    event.seq = 0;
  }
  if (origin.cause >= event.seq && origin.seq != event.seq) {
    event.seq = origin.seq;
    if (++event.turns == mostTurns + 1)
      game_.problems.flaw(
          written,
          fmt::format("this has set itself off {} times in one tick, so it is skipped", mostTurns),
          "break the loop, as with a condition that it makes false");
  }
  return event.turns > mostTurns;
}

void ScriptedEvents::postpone(Node event, Name author) const {
  const auto* room = game_.bus.all<CurrentRoom>().first();
  if (!room) return;
  const KataNode& at = *event.raw();
  const std::string place = fmt::format(
      "{}:{}:{}", std::filesystem::path(at.file).filename().string(), at.line, at.column);
  game_.bus.publish(PostponeEvent{room->roomId, place, {toJson(event)}, author});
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
