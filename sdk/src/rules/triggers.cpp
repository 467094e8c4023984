#include "triggers.hpp"

#include "computed_field.hpp"

#include <kata/detail/extensions.hpp>
#include <kata/detail/pattern.hpp>
#include <kata/detail/written_event.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/format.hpp>

#include <algorithm>

namespace kata::detail {

Triggers::Triggers(Context& game)
    : game_(game), scripted_(game), conditions_(game.bus), words_(game) {}

CompiledTrigger Triggers::compile(const Trigger& written) {
  Problems& problems = game_.problems;
  const int errors = problems.errors();
  CompiledTrigger trigger{written};
  if (written.on) readOn(trigger);
  if (written.on && written.every > 0)
    problems.error(written.source.at("every"), "a trigger has `on` or `every`, but not both",
                   "to limit how often it fires, write `cooldown`");
  if (written.on && !trigger.event) { // so its fields are not known either
    trigger.sound = trigger.complete = false;
    return trigger;
  }

  const Vocabulary vocabulary =
      words_.vocabulary(trigger.event ? trigger.event->type : nullptr, trigger.other != nullptr);
  for (const Node item : written.source["when"].items())
    if (auto condition = item.isScalar() ? Expression::parse(item.text(), item, ValueType::TRUTH,
                                                             vocabulary, problems)
                                         : std::nullopt)
      trigger.when.push_back(std::move(*condition));
  for (const Node event : written.publish) {
    trigger.publish.push_back(scripted_.compile(event, vocabulary));
    trigger.complete = trigger.complete && ScriptedEvents::isKnown(*trigger.publish.back());
  }
  if (trigger.moment && trigger.moment->name == "death") warnOfDeadSource(written);
  trigger.sound = problems.errors() == errors;
  return trigger;
}

void Triggers::readOn(CompiledTrigger& trigger) {
  const Node on = trigger.written.on;
  const auto entries = on.entries();
  if (!on.isScalar() && entries.size() != 1)
    return game_.problems.error(on, "`on` takes one moment or event",
                                "write `on: hit` or `on: {hit: {via: attack}}`, and a trigger "
                                "for each further one");
  const Node name = on.isScalar() ? on : entries[0].key;
  if (on.isMap()) trigger.pattern = entries[0].value;
  const auto* moment = std::ranges::find(moments, name.text(), &Moment::name);
  if (moment != moments.end()) trigger.moment = moment;
  for (const KataEventType& type : game_.bus.catalogue())
    if (type.name == (trigger.moment ? moment->event : name.text())) trigger.event = type;
  if (!trigger.event) {
    if (!trigger.moment) reportUnknown(name);
    return;
  }
  const KataType& type = *trigger.event->type;
  checkPattern(trigger.pattern, type, game_.problems, name.text());
  for (const auto& [key, wanted] : trigger.pattern.entries()) {
    const KataField* field = findField(type, key.text());
    const std::string_view category = field ? categoryOfField(key.text(), *field->type) : "";
    if (!category.empty() && anyCaseName(wanted.text()))
      game_.problems.mention(category, wanted, KATA_WARNING);
    if (wanted.text().starts_with('$') && wanted.text() != "$self" && wanted.text() != "$player")
      game_.problems.error(wanted, fmt::format("`on` knows no {}", wanted.text()),
                           "write $self or $player, or test it under `when`");
  }
  if (!trigger.moment) return;
  trigger.self = findField(type, moment->self);
  trigger.other = findField(type, moment->other);
}

// The events of a plugin that is off are not known, so a name that is like no other may be right.
void Triggers::reportUnknown(Node name) const {
  if (game_.bus.reachesBeyondPlaythrough(name.text()))
    return game_.problems.error(
        name,
        fmt::format("'{}' reaches beyond the playthrough, so no trigger hears it", name.text()),
        "for something that comes round, write `every: SECONDS` in place of `on`");
  std::vector<std::string> ofBearer;
  ofBearer.reserve(std::size(moments));
  for (const Moment& moment : moments) ofBearer.emplace_back(moment.name);
  std::vector<std::string> known = eventNames(game_.bus);
  known.insert(known.begin(), ofBearer.begin(), ofBearer.end());
  const std::string message = fmt::format("there is no moment or event '{}'", name.text());
  const std::string remedy = nearestName(name.text(), known).empty()
                                 ? fmt::format("write one of {}, or an event that `katabasis "
                                               "events` lists",
                                               fmt::join(ofBearer, ", "))
                                 : suggest(name.text(), known);
  game_.problems.flaw(name, message, remedy);
}

void Triggers::warnOfDeadSource(const Trigger& written) const {
  for (const Node event : written.publish)
    if (const Node source = event[identityOf<HitArea>.name]["source"]; source.text() == "$self")
      game_.problems.flaw(source, "an area does nothing once its source has died",
                          "remove `source`; `faction: $self.faction` still spares its own side");
}

bool Triggers::isFor(const CompiledTrigger& trigger, const void* event, Entity bearer) const {
  const KataType& type = *trigger.event->type;
  const auto field = [&](const char* name) { return fieldIn(event, *findField(type, name)); };
  const std::string_view moment = trigger.moment ? trigger.moment->name : "";
  if (moment == "kill" && !as<bool>(field("killed"))) return false;
  // A poison that counted as a hit would renew itself for ever.
  if (moment == "hit" && as<Name>(field("via")).id() == nameId("effect") && !trigger.pattern["via"])
    return false;
  if (!trigger.pattern) return true;
  const auto* player = game_.bus.all<Player>().first();
  Bindings names{{"self", bearer}, {"player", player ? player->entity : Entity{}}};
  return compare(trigger.pattern, type, event, names, game_.content).different == 0;
}

bool Triggers::fire(const CompiledTrigger& trigger, const Occasion& occasion, bool mayWait) {
  const Trigger& written = trigger.written;
  if (written.requiresClear) {
    const auto* room = game_.bus.all<CurrentRoom>().first();
    if (!room || !room->cleared) return false;
  }
  words_.occasion = occasion;
  const auto& facts = mayWait ? conditions_.factsAtDoors() : conditions_.facts();
  for (const Expression& condition : trigger.when)
    if (!isTrue(condition.evaluate(facts))) return false;
  // One that fires only once has had its turn, even if the chance is against it.
  if (written.chance < 1 && !game_.random.chance(written.chance))
    return !written.on && written.every == 0;

  const auto& authors = extensionOf<KataAuthors>(game_.bus.host(), "authors");
  if (authors.admitTrigger(authors.self, game_.bus.origin().seq,
                           static_cast<std::uint32_t>(trigger.publish.size())) == 0)
    return false;
  for (const auto& event : trigger.publish) scripted_.publish(*event, conditions_.facts(), mayWait);
  return true;
}

} // namespace kata::detail
