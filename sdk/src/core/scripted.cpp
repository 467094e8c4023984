#include <kata/scripted.hpp>

#include <kata/definitions.hpp>
#include <kata/detail/extensions.hpp>
#include <kata/detail/written_event.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>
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

/// Stands for a `$name` while an event is read. No entity's id comes near it.
constexpr KataEntity firstBlank = KataEntity{1} << 63;

/// An entity field that is filled in as the event is published.
struct Blank {
  Entity* field;
  std::string name;
};

void findBlanks(const KataType& type, void* value, const std::vector<std::string>& names,
                std::vector<Blank>& found) {
  if (type.kind == KATA_RECORD) {
    for (const KataField& field : fieldsOf(type))
      findBlanks(*field.type, fieldIn(value, field), names, found);
  } else if (type.kind == KATA_LIST) {
    const auto& [items, count] = as<KataList>(value);
    for (std::size_t i = 0; i < count; ++i) // the reader's arena holds them
      findBlanks(*type.element,
                 static_cast<char*>(const_cast<void*>(items)) + i * type.element->size, names,
                 found);
  } else if (type.kind == KATA_ENTITY && as<Entity>(value).id - firstBlank < names.size()) {
    found.push_back({&as<Entity>(value), names[as<Entity>(value).id - firstBlank]});
  }
}

const KataAuthors& authorsOf(const Context& game) {
  return extensionOf<KataAuthors>(game.bus.host(), "authors");
}

} // namespace

struct ScriptedEvents::Compiled {
  std::optional<WrittenEvent> written; ///< nothing if it is malformed or forbidden
  Name author;
  std::uint32_t type = 0;                          ///< 0 if no plugin declares it
  std::optional<Reader> reader;                    ///< holds its text and lists
  std::optional<std::vector<std::uint64_t>> value; ///< nothing if it has mistakes
  std::vector<Blank> blanks;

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

  it.written = WrittenEvent::from(event, game_.bus, game_.problems);
  if (!it.written) return it;
  if (const Node name = it.written->name; game_.bus.reachesBeyondPlaythrough(name.text())) {
    game_.problems.flaw(
        name,
        fmt::format("'{}' reaches beyond the playthrough, so content cannot publish it",
                    name.text()),
        "remove it, or publish it from a plugin with a library");
    it.written.reset();
    return it;
  }
  const KataAuthors& authors = authorsOf(game_);
  it.author = Name::fromId(authors.authorOf(authors.self, it.written->name.raw()));
  if (!it.written->type) return it;

  const KataHost& host = game_.bus.host();
  it.type = host.declare(host.context, &*it.written->type, 0);
  std::vector<std::string> named;
  it.value = it.written->read(
      it.reader.emplace(game_.problems, [&](std::string_view name) -> std::optional<Entity> {
        if (name != "player" && name != "new" && !(names && names(name))) return std::nullopt;
        named.emplace_back(name);
        return Entity{firstBlank + named.size() - 1};
      }));
  if (it.value) findBlanks(*it.written->type->type, it.value->data(), named, it.blanks);
  return it;
}

void ScriptedEvents::check(Node event, const Reader::EntityNames& names) const {
  state_->events.erase(event.raw()); // so that its mistakes count for whoever checks it again
  const Compiled& it = compiled(event, names);
  if (!it.written) return;
  const auto& [name, fields, type] = *it.written;
  if (!type) return reportUnknown(name);
  game_.problems.mention("events", name, KATA_WARNING, fields);

  if (!it.value || name.text() != identityOf<SetFact>.name) return;
  define(game_, "facts", fields["name"].text(), fields["name"]);
  if (SetFact set; Reader(game_.problems).read(fields, set) && set.value)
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
  const KataAuthors& authors = authorsOf(game_);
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
