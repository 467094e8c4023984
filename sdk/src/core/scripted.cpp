#include <kata/scripted.hpp>

#include "rules/computed_field.hpp"

#include <kata/blanks.hpp>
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

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <list>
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

bool hasBlanks(Node node) {
  if (!node.isList() && !node.isMap()) return Blanks::areIn(node.text());
  return std::ranges::any_of(std::span(node.raw()->values, node.raw()->count),
                             [](const KataNode* inner) { return hasBlanks(Node(inner)); });
}

/// As JSON, with each blank's value in its place, since what that came from will be gone.
std::string filledIn(Node node, const Vocabulary& vocabulary, const Expression::Facts& facts) {
  if (!hasBlanks(node)) return toJson(node);
  std::vector<std::string> inner;
  for (const auto& [key, value] : node.entries())
    inner.push_back(toJson(std::string(key.text())) + ':' + filledIn(value, vocabulary, facts));
  if (node.isMap()) return fmt::format("{{{}}}", fmt::join(inner, ","));
  if (node.isList()) {
    for (const Node item : node.items()) inner.push_back(filledIn(item, vocabulary, facts));
    return fmt::format("[{}]", fmt::join(inner, ","));
  }
  Problems reportedByCheck([](auto...) {});
  std::string text;
  const Blanks blanks(node.text(), node, vocabulary, reportedByCheck);
  for (const auto& [words, value, spelling] : blanks.parts) {
    text += words;
    for (const char each : value ? value->shown(facts) : "")
      text += each == '{' ? "\\{" : std::string{each};
  }
  return toJson(text);
}

} // namespace

/// A written event in one of its versions.
struct ScriptedEvents::Form {
  Form(const KataEventType& version, Problems& problems) : event(version), reader(problems) {}

  KataEventType event;
  std::uint32_t type = 0;
  Reader reader;                                   ///< holds its text and lists
  std::optional<std::vector<std::uint64_t>> value; ///< nothing if it has mistakes
  std::vector<Blank> blanks;
  std::vector<detail::ComputedField> computed;
};

struct ScriptedEvents::Compiled {
  Node source;
  std::optional<WrittenEvent> written; ///< nothing if it is malformed or forbidden
  Name author;
  Vocabulary vocabulary; ///< if it has blanks
  std::list<Form> forms; ///< one for each of its versions; none if no plugin declares it

  Ticks tick = 0; ///< in which it has set itself off so many `turns`
  int turns = 0;
  std::uint64_t seq = 0; ///< of the event that set off the latest
};

struct ScriptedEvents::State {
  std::unordered_map<const KataNode*, Compiled> events;
  Ticks tick = 0;
};

ScriptedEvents::ScriptedEvents(Context& game)
    : game_(game), conditions_(game.bus), state_(std::make_shared<State>()) {
  Bus& bus = game.bus;
  bus.reads<Player, CurrentRoom, PluginInfo>();
  bus.publishes<SettableFact, PostponeEvent>();
  bus.on<Settle>([state = state_](const Settle& e) { state->tick = e.tick; });
  // The new build may declare events that were unknown, or newer versions.
  bus.on<PluginReloaded>([state = state_](const PluginReloaded&) { state->events.clear(); });
}

ScriptedEvents::Compiled& ScriptedEvents::compiled(Node event, const Reader::EntityNames& names,
                                                   const Vocabulary& vocabulary) const {
  const auto [known, fresh] = state_->events.try_emplace(event.raw());
  Compiled& it = known->second;
  if (!fresh) return it;
  if (hasBlanks(event)) it.vocabulary = vocabulary;
  read(event, it, [&](Form& form, Node written, const KataType& type, void* field) {
    const bool named = written.text().starts_with('$');
    if (type.kind != KATA_ENTITY) {
      if (named || !ComputedField::isMeant(written, type)) return false;
      if (auto made = ComputedField::from(written, type, field, vocabulary, game_.problems))
        form.computed.push_back(std::move(*made));
      return true;
    }
    if (!named) return false;
    const std::string_view name = written.text().substr(1);
    if (name != "player" && name != "new" && !(names && names(name))) return false;
    form.blanks.push_back({static_cast<Entity*>(field), std::string(name)});
    return true;
  });
  return it;
}

std::shared_ptr<ScriptedEvents::Compiled>
ScriptedEvents::compile(Node event, const Vocabulary& vocabulary) const {
  auto it = std::make_shared<Compiled>();
  if (hasBlanks(event)) it->vocabulary = vocabulary;
  read(event, *it, [&](Form& form, Node written, const KataType& type, void* field) {
    if (type.kind == KATA_TEXT && written.text().starts_with('$') &&
        vocabulary.variables.contains(written.text().substr(1)))
      game_.problems.warning(written, "text is shown as it is written, and is not worked out",
                             fmt::format("for its value, write \"{{{}}}\"", written.text()));
    if (!detail::ComputedField::isMeant(written, type)) return false;
    if (auto made = detail::ComputedField::from(written, type, field, vocabulary, game_.problems))
      form.computed.push_back(std::move(*made));
    return true;
  });
  checkCompiled(*it);
  return it;
}

bool ScriptedEvents::isKnown(const Compiled& event) {
  return !event.written || !event.forms.empty();
}

void ScriptedEvents::read(Node event, Compiled& it, const FieldHook& computed) const {
  it.source = event;
  it.written = WrittenEvent::from(event, game_.bus, game_.problems);
  if (!it.written) return;
  WrittenEvent& written = *it.written;
  if (game_.bus.reachesBeyondPlaythrough(written.name)) {
    game_.problems.flaw(
        written.where,
        fmt::format("'{}' reaches beyond the playthrough, so content cannot publish it",
                    written.name),
        "remove it, or publish it from a plugin with a library");
    it.written.reset();
    return;
  }
  it.author = authorOf(game_, written.where);

  const auto addForm = [&](const KataEventType& version) {
    const KataHost& host = game_.bus.host();
    Form& form = it.forms.emplace_back(version, game_.problems);
    form.type = host.declare(host.context, &version, 0);
    form.reader.computed = [&](Node value, const KataType& type, void* field) {
      if (type.kind == KATA_TEXT && written.name != identityOf<SetFact>.name)
        game_.problems.noteText({value.text(), value, 0, written.name});
      return computed(form, value, type, field);
    };
    form.value = written.read(version, form.reader);
    form.reader.computed = nullptr;
  };
  written.keepFitting(game_.problems, addForm);
  it.forms.clear();
  std::ranges::for_each(written.versions, addForm);
}

void ScriptedEvents::check(Node event, const Reader::EntityNames& names,
                           const Vocabulary& vocabulary) const {
  state_->events.erase(event.raw()); // so that its mistakes count for whoever checks it again
  checkCompiled(compiled(event, names, vocabulary));
}

void ScriptedEvents::checkCompiled(const Compiled& it) const {
  if (!it.written) return;
  const auto& [where, name, fields, versions] = *it.written;
  if (versions.empty()) return reportUnknown(where, name);
  game_.problems.mention("events", name, where, KATA_WARNING, fields);
  if (name == identityOf<SpawnEntity>.name && fields["kind"] && !fields["entity"])
    game_.problems.flaw(where, "this has no entity, so nothing is spawned", "add `entity: $new`");

  const Form& form = it.forms.front();
  if (!form.value || name != identityOf<SetFact>.name) return;
  if (const Node fact = fields["name"]; !fact.text().starts_with('$') && !hasBlanks(fact))
    define(game_, "facts", fact.text(), fact);
  if (SetFact set; form.computed.empty() && Reader(game_.problems).read(fields, set) && set.value)
    game_.bus.retain(SettableFact{set.name});
}

// Only now is it known who hears what: a trigger begins to as it is compiled.
ScriptedEvents::Form* ScriptedEvents::formToPublish(Compiled& event) const {
  if (event.forms.empty()) return nullptr;
  const std::uint32_t version = event.written->toPublish(game_.bus).version;
  return &*std::ranges::find(event.forms, version, [](const Form& it) { return it.event.version; });
}

bool ScriptedEvents::heard(const Form* form) const {
  const KataHost& host = game_.bus.host();
  return form && (form->event.retained != 0 || host.listens(host.context, form->type) != 0);
}

void ScriptedEvents::publish(Node event, const Reader::EntityNames& names,
                             const Vocabulary& vocabulary) const {
  Compiled& it = compiled(event, names, vocabulary);
  if (!it.written || isLooping(it, event)) return;
  Form* form = formToPublish(it);
  const bool authorRuns = send(form, it.author, names);
  if (!authorRuns || (!heard(form) && mayBeForAbsentPlugin(event))) postpone(it);
}

void ScriptedEvents::publish(Compiled& event, bool mayWait) const {
  if (!event.written) return;
  Form* form = formToPublish(event);
  const bool authorRuns = send(form, event.author, {});
  if (mayWait && (!authorRuns || (!heard(form) && mayBeForAbsentPlugin(event.source))) &&
      (!form || std::ranges::all_of(form->computed, &ComputedField::canWait)))
    postpone(event);
}

bool ScriptedEvents::publishPostponed(Node event, Name author) const {
  // Whoever a name such as $npc stood for is long gone.
  const auto nobody = [](std::string_view) { return Entity{}; };
  Form* form = formToPublish(compiled(event, nobody, {}));
  return heard(form) && send(form, author, nobody);
}

void ScriptedEvents::forget(Node document) const {
  if (!document.raw()) return;
  state_->events.erase(document.raw());
  for (const KataNode* inner : std::span(document.raw()->values, document.raw()->count))
    forget(Node(inner));
}

/// False if its author is not running.
bool ScriptedEvents::send(Form* form, Name author, const Reader::EntityNames& names) const {
  if (!form || !form->value) return true;
  for (ComputedField& field : form->computed) field.fill(conditions_.facts());
  for (const auto& [field, name] : form->blanks) *field = entityNamed(name, names);
  Bus& bus = game_.bus;
  bus.flush(); // so that it keeps its place among this plugin's own
  const auto& authors = extensionOf<KataAuthors>(bus.host(), "authors");
  return authors.publish(authors.self, bus.host().context, author.id(), form->type,
                         form->value->data(), bus.origin().seq) != 0;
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

void ScriptedEvents::postpone(const Compiled& event) const {
  const auto* room = game_.bus.all<CurrentRoom>().first();
  if (!room) return;
  const KataNode& at = *event.source.raw();
  const std::string place = fmt::format(
      "{}:{}:{}", std::filesystem::path(at.file).filename().string(), at.line, at.column);
  const std::string json = filledIn(event.source, event.vocabulary, conditions_.facts());
  game_.bus.publish(PostponeEvent{room->roomId, place, {json}, event.author});
}

// Hosts do not count: some are off in every game, and they serve the events of the SDK.
bool ScriptedEvents::mayBeForAbsentPlugin(Node event) const {
  if (mayBeForOptional(game_.bus, event)) return true;
  return std::ranges::any_of(game_.bus.all<PluginInfo>(), [](const PluginInfo& plugin) {
    return plugin.status != PluginStatus::ON && !plugin.host;
  });
}

// The events of a plugin that is off are not known. So while one is, an unknown name may be right.
void ScriptedEvents::reportUnknown(Node where, std::string_view name) const {
  const std::vector<std::string> known = eventNames(game_.bus);
  const std::string message = fmt::format("no plugin that is on knows the event '{}'", name);
  const bool slip = !nearestName(name, known).empty();
  if (!mayBeForAbsentPlugin(where))
    game_.problems.error(where, message,
                         slip ? suggest(name, known)
                              : "mend its name, or install the plugin that declares it");
  else if (slip)
    game_.problems.warning(where, message + ", so it is skipped", suggest(name, known));
  else
    game_.problems.notice(where, message + ", so it is skipped");
}

} // namespace kata
