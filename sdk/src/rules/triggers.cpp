#include "triggers.hpp"

#include "computed_field.hpp"

#include <kata/detail/extensions.hpp>
#include <kata/detail/pattern.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/format.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace kata::detail {

Triggers::Triggers(Context& game)
    : game_(game), scripted_(game), setter_(game, scripted_.conditions()), words_(game) {}

CompiledTrigger Triggers::compile(const Trigger& written, std::string_view key) {
  Problems& problems = game_.problems;
  const int errors = problems.errors();
  CompiledTrigger trigger{written};
  trigger.forOptional = mayBeForOptional(game_.bus, written.source);
  if (written.once) trigger.firedFact = fmt::format("fired.{}", key);
  if (written.source.isMap() && !written.source["publish"] && !written.set)
    problems.error(written.source, "this trigger does nothing", "add `publish`, `set` or both");
  if (written.on && written.every > 0)
    problems.error(written.source.at("every"), "a trigger has `on` or `every`, but not both",
                   "to limit how often it fires, write `cooldown`");
  if (!written.on) {
    trigger.forms.push_back(formOf(trigger, nullptr));
  } else if (std::optional<WrittenEvent> on = readOn(trigger)) {
    on->keepFitting(problems, [&](const KataEventType& event) { formOf(trigger, &event); });
    for (const KataEventType& event : on->versions)
      trigger.forms.push_back(formOf(trigger, &event));
  }
  const auto isKnown = [](const auto& event) { return ScriptedEvents::isKnown(*event); };
  trigger.complete =
      !trigger.forms.empty() && std::ranges::all_of(trigger.forms[0].publish, isKnown);
  if (trigger.moment && trigger.moment->name == "death") warnOfDeadSource(written);
  trigger.sound = !trigger.forms.empty() && problems.errors() == errors;
  return trigger;
}

std::optional<WrittenEvent> Triggers::readOn(CompiledTrigger& trigger) {
  const Node written = trigger.written.on;
  if (!written.isScalar() && written.entries().size() != 1) {
    game_.problems.error(written, "`on` takes one moment or event",
                         "write `on: hit` or `on: {hit: {via: attack}}`, and a trigger for each "
                         "further one");
    return std::nullopt;
  }
  std::optional<WrittenEvent> on = WrittenEvent::from(written, game_.bus, game_.problems);
  if (!on) return on;
  trigger.pattern = on->fields;
  if (const auto* moment = std::ranges::find(moments, on->name, &Moment::name);
      moment != moments.end()) {
    trigger.moment = moment;
    const auto versions = versionsOf(game_.bus, moment->event);
    on->versions.assign(versions.begin(), versions.end());
  } else if (on->versions.empty()) {
    reportUnknown(*on);
  }
  return on;
}

TriggerForm Triggers::formOf(const CompiledTrigger& trigger, const KataEventType* event) {
  TriggerForm form;
  if (event) {
    form.event = *event;
    checkOn(trigger, *event);
  }
  if (event && trigger.moment) {
    form.self = findField(*event->type, trigger.moment->self);
    form.other = findField(*event->type, trigger.moment->other);
  }
  const Vocabulary vocabulary =
      words_.vocabulary(event ? event->type : nullptr, form.other != nullptr);
  for (const Node item : trigger.written.source["when"].items())
    if (auto condition = item.isScalar() ? Expression::parse(item.text(), item, ValueType::TRUTH,
                                                             vocabulary, game_.problems)
                                         : std::nullopt)
      form.when.push_back(std::move(*condition));
  form.set = setter_.compile(trigger.written.set, vocabulary);
  for (const Node each : trigger.written.publish)
    form.publish.push_back(scripted_.compile(each, vocabulary));
  return form;
}

void Triggers::checkOn(const CompiledTrigger& trigger, const KataEventType& event) const {
  const KataType& type = *event.type;
  checkPattern(trigger.pattern, type, game_.problems,
               trigger.moment ? trigger.moment->name : event.name);
  // The plugins that keep categories know which of its fields hold their names.
  game_.problems.mention("heardEvents", event.name, trigger.written.on, KATA_WARNING,
                         trigger.pattern);
  for (const auto& [key, wanted] : trigger.pattern.entries()) {
    const KataField* field = findField(type, key.text());
    const std::string_view category = field ? categoryOfField(key.text(), *field->type) : "";
    if (!category.empty() && anyCaseName(wanted.text()))
      game_.problems.mention(category, wanted, KATA_WARNING);
    if (wanted.text().starts_with('$') && wanted.text() != "$self" && wanted.text() != "$player")
      game_.problems.error(wanted, fmt::format("`on` knows no {}", wanted.text()),
                           "write $self or $player, or test it under `when`");
  }
}

void Triggers::reportUnknown(const WrittenEvent& on) const {
  if (game_.bus.reachesBeyondPlaythrough(on.name))
    return game_.problems.error(
        on.where,
        fmt::format("'{}' reaches beyond the playthrough, so no trigger hears it", on.name),
        "for something that comes round, write `every: SECONDS` in place of `on`");
  std::vector<std::string> ofBearer;
  ofBearer.reserve(std::size(moments));
  for (const Moment& moment : moments) ofBearer.emplace_back(moment.name);
  std::vector<std::string> known = eventNames(game_.bus);
  known.insert(known.begin(), ofBearer.begin(), ofBearer.end());
  const std::string message = fmt::format("there is no moment or event '{}'", on.name);
  const bool slip = !nearestName(on.name, known).empty();
  if (!slip && mayBeForOptional(game_.bus, on.where))
    return game_.problems.notice(on.where, message + ", so this has no effect");
  const std::string remedy = !slip ? fmt::format("write one of {}, or an event that `katabasis "
                                                 "events` lists",
                                                 fmt::join(ofBearer, ", "))
                                   : suggest(on.name, known);
  game_.problems.flaw(on.where, message, remedy);
}

void Triggers::warnOfDeadSource(const Trigger& written) const {
  for (const Node event : written.publish)
    if (const Node source = event[identityOf<HitArea>.name]["source"]; source.text() == "$self")
      game_.problems.flaw(source, "an area does nothing once its source has died",
                          "remove `source`; `faction: $self.faction` still spares its own side");
}

bool Triggers::isFor(CompiledTrigger& trigger, const TriggerForm& form, const void* event,
                     Entity bearer, Ticks now) const {
  // What is announced in two versions has happened once: the version that comes first counts.
  if (trigger.forms.size() > 1) {
    const Origin origin = game_.bus.origin();
    const std::tuple heard(origin.publisher, origin.cause, now);
    if (std::exchange(trigger.lastHeard, heard) != heard) trigger.heardAs = &form;
    if (trigger.heardAs != &form) return false;
  }
  const KataType& type = *form.event->type;
  const auto field = [&](const char* name) { return fieldIn(event, *findField(type, name)); };
  const std::string_view moment = trigger.moment ? trigger.moment->name : "";
  if (moment == "kill" && !as<bool>(field("killed"))) return false;
  // A poison that counted as a hit would renew itself for ever.
  if (moment == "hit" && as<Name>(field("via")).id() == nameId("effect") && !trigger.pattern["via"])
    return false;
  if (!trigger.pattern) return true;
  const auto* player = game_.bus.all<Player>().first();
  Bindings names{{"self", bearer}, {"player", player ? player->entity : Entity{}}};
  if (compare(trigger.pattern, type, event, names, game_.content).different == 0) return true;
  trigger.outcome = CompiledTrigger::Outcome::UNMATCHED;
  return false;
}

bool Triggers::playerIsIn(const TriggerArea& area) const {
  const auto* room = game_.bus.all<CurrentRoom>().first();
  const auto* player = game_.bus.all<Player>().first();
  const auto* at = player ? game_.bus.get<Position>(player->entity) : nullptr;
  if (!at || (area.room && (!room || room->roomId != area.room))) return false;
  if (area.radius > 0) return distance(xy(*at), xy(area)) <= area.radius;
  const Vec2 within = xy(*at) - xy(area) + Vec2{0.5F, 0.5F};
  return within.x >= 0 && within.x < area.width && within.y >= 0 && within.y < area.height;
}

bool Triggers::fire(CompiledTrigger& trigger, const TriggerForm& form, const Occasion& occasion,
                    bool mayWait) {
  using enum CompiledTrigger::Outcome;
  const Trigger& written = trigger.written;
  const Conditions& conditions = scripted_.conditions();
  trigger.outcome = FIRED;
  if (written.once && isTrue(conditions.facts()(trigger.firedFact, false))) return false;
  trigger.outcome = NOT_CLEAR;
  if (written.requiresClear) {
    const auto* room = game_.bus.all<CurrentRoom>().first();
    if (!room || !room->cleared) return false;
  }
  trigger.outcome = OUTSIDE;
  if (written.area && !playerIsIn(*written.area)) return false;
  trigger.outcome = CONDITION;
  words_.occasion = occasion;
  // What is remembered must not come of a plugin's absence.
  const auto& facts = written.once || written.set       ? conditions.earnedFacts()
                      : mayWait && !trigger.forOptional ? conditions.factsAtDoors()
                                                        : conditions.facts();
  for (std::size_t& i = trigger.failedCondition = 0; i < form.when.size(); ++i)
    if (!isTrue(form.when[i].evaluate(facts))) return false;

  const auto remember = [&] {
    if (written.once)
      setter_.apply(
          {trigger.firedFact, Expression::constant(ValueType::TRUTH, 1.0), written.source});
  };
  // One that only waits for its `when` has had its turn, even if the chance is against it.
  trigger.outcome = CHANCE;
  if (written.chance < 1 && !game_.random.chance(written.chance)) {
    const bool spent = !written.on && written.every == 0;
    if (spent) remember();
    return spent;
  }

  trigger.outcome = LIMIT;
  const auto& authors = extensionOf<KataAuthors>(game_.bus.host(), "authors");
  const std::size_t events = form.publish.size() + form.set.size() + (written.once ? 1 : 0);
  if (authors.admitTrigger(authors.self, game_.bus.origin().seq,
                           static_cast<std::uint32_t>(events)) == 0)
    return false;
  trigger.outcome = FIRED;
  remember();
  for (const Assignment& assignment : form.set) setter_.apply(assignment);
  for (const auto& event : form.publish) scripted_.publish(*event, mayWait || written.once);
  return true;
}

} // namespace kata::detail
