#include "scenario/scenario_run.hpp"

#include "check/wiring.hpp"

#include <kata/events/devices.hpp>
#include <kata/events/game.hpp>
#include <kata/events/input.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::tool {
namespace {

constexpr float usualWait = 1;
constexpr std::size_t mostShown = 5;

/// State and the tick's phases are many, so they are kept only if a step asks about them.
std::function<bool(const kernel::Layout&)> worthKeeping(const std::vector<Step>& steps) {
  std::map<std::string, bool, std::less<>> verdicts;
  for (const char* phase : {"input", "think", "move", "resolve", "settle"}) verdicts[phase] = false;
  for (const Step& step : steps)
    if (step.verb == Verb::expect || step.verb == Verb::never)
      for (const auto& event : step.events) verdicts[std::string(event.name)] = true;
  return [verdicts](const kernel::Layout& layout) {
    const auto found = verdicts.find(std::string_view(layout.event.name));
    return found != verdicts.end() ? found->second : layout.event.retained == 0;
  };
}

bool needsWindow(const kernel::Plan& plan, Name plugin) {
  return std::ranges::any_of(plan.on, [&](const kernel::PlannedPlugin& it) {
    return it.manifest.id == plugin.text() && it.manifest.needsWindow();
  });
}

std::string show(const detail::WrittenEvent& pattern) {
  return fmt::format("{} {}", pattern.where.text(), pattern.fields ? toJson(pattern.fields) : "{}");
}

std::string show(const EventLog::Entry& entry) {
  return fmt::format("\n    {:.2f} s, from {}: {} {}", toSeconds(entry.tick), entry.publisher,
                     entry.layout->event.name, toJson(entry.layout->type(), entry.event));
}

} // namespace

ScenarioRun::ScenarioRun(Session& session, std::vector<Step> steps, std::size_t first,
                         Trouble& trouble)
    : session_(session), game_(session.driver()), steps_(std::move(steps)), trouble_(trouble),
      log_(session.kernel(), worthKeeping(steps_)), waits_(session), reading_(session),
      next_(first) {
  session.on<SaveSection>([this](const SaveSection& e, Origin) {
    if (!saved_) return;
    std::erase_if(saved_->sections, [&](const auto& it) { return it.plugin == e.plugin.text(); });
    saved_->sections.push_back({e.plugin.str(), e.version, e.data.json.str()});
  });
}

bool ScenarioRun::advance() {
  screenWindowInput();
  names_["player"] = session_.player();
  const Ticks now = session_.kernel().ticks();
  Progress progress = Progress::DONE;
  while (!failed_ && !reloading_ && next_ < steps_.size() && progress == Progress::DONE) {
    const bool first = !began_;
    if (first) began_ = now;
    const Ticks sentBefore = sentAt_;
    progress = take(steps_[next_], first);
    if (sentAt_ != sentBefore) trouble_.blame(steps_[next_].source);
    if (progress != Progress::DONE) break;
    began_.reset();
    ++next_;
  }
  game_.bus.flush();
  return !failed_ && !reloading_ && (next_ < steps_.size() || sentAt_ == now);
}

void ScenarioRun::conclude() {
  ended_ = true;
  advance();
  if (reloading_) return;
  if (!failed_ && next_ < steps_.size())
    fail(steps_[next_], "the game ended before this step was done", "");
  checkNames();
}

// A name that the scenario has sent or seen exists, whether or not anything defines it.
void ScenarioRun::checkNames() {
  Definitions& definitions = session_.definitions;
  std::set<std::pair<std::string, std::string>> real;
  std::vector<Mention> doubtful;
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    const Step& step = steps_[i];
    const bool seen = i < next_ && (step.verb == Verb::expect || step.verb == Verb::state);
    for (const Event& event : step.events)
      for (const Mention& name : definitions.namesIn(event.name, event.fields, KATA_ERROR))
        if (seen || step.acts())
          real.emplace(name.category, name.name);
        else if (i <= next_)
          doubtful.push_back(name);
  }
  for (const Mention& name : doubtful)
    if (!real.contains({name.category, name.name}))
      definitions.names().judge(name, session_.diagnostics.problems);
}

// Typed keys go through, for devtools. If they stop the game, a `wait` or a `never` proves nothing.
void ScenarioRun::screenWindowInput() {
  kernel::Kernel& kernel = session_.kernel();
  std::erase_if(kernel.bus().waiting(), [&](const KataRun& run) {
    const std::string_view event = kernel.layouts()[run.type].event.name;
    const Name publisher = Name::fromId(run.publisher);
    const bool pauses = isOneOf<Pause>(event) && run.withdrawn == 0 && publisher != game_.id;
    if (pauses && typed_ && !failed_ && next_ < steps_.size())
      fail(steps_[next_], "the game was paused from the window during this step", "");
    if (!needsWindow(session_.assembly.plan, publisher)) return false;
    typed_ = typed_ || isOneOf<KeyTyped>(event);
    return isOneOf<ActionPressed, ActionHeld, PointerMoved, PointerPressed, PointerScrolled,
                   FocusLost, Unfocused, Aim>(event) &&
           !expects(event);
  });
}

bool ScenarioRun::expects(std::string_view event) const {
  return std::ranges::any_of(steps_, [&](const Step& step) {
    return step.verb == Verb::expect &&
           std::ranges::any_of(step.events, [&](const Event& e) { return e.name == event; });
  });
}

ScenarioRun::Progress ScenarioRun::take(const Step& step, bool first) {
  if (failing_) return fail(step, failing_->message, failing_->evidence + waits_.told());
  switch (step.verb) {
    case Verb::publish:
    case Verb::withdraw: return send(step);
    case Verb::expect: return expect(step, first);
    case Verb::never: return never(step, first);
    case Verb::state:
    case Verb::noState: return inspect(step);
    case Verb::problem: return expectProblem(step);
    case Verb::choose:
    case Verb::readOn: return read(step, first);
    case Verb::reload: return save();
    case Verb::wait: return timeIsUp(step, 0) ? Progress::DONE : Progress::WAITING;
    default: return pushKeys(step, first);
  }
}

bool ScenarioRun::timeIsUp(const Step& step, float usual) {
  const Ticks now = session_.kernel().ticks();
  return now >= *began_ + toTicks(step.seconds.value_or(usual)) && now > sentAt_;
}

// What one step sets off is over before the next is sent, so that it can name what that spawned.
ScenarioRun::Progress ScenarioRun::send(const Step& step) {
  if (ended_ || sentAt_ == session_.kernel().ticks()) return Progress::WAITING;
  Reader reader(game_.problems, [this](std::string_view name) {
    const auto [known, added] = names_.try_emplace(std::string(name));
    return added ? known->second = game_.bus.mint() : known->second;
  });
  for (const Event& event : step.events) {
    const KataEventType& type = event.toPublish(game_.bus);
    game_.bus.publishDescribed(type, event.read(type, reader)->data(), step.verb == Verb::withdraw);
  }
  sentAt_ = session_.kernel().ticks();
  return Progress::DONE;
}

// A press is a hold that lasts one tick. A hold with no time lasts until it is released.
ScenarioRun::Progress ScenarioRun::pushKeys(const Step& step, bool first) {
  if (first && ended_) return Progress::WAITING;
  if (first) sentAt_ = session_.kernel().ticks();
  if (first && step.verb != Verb::release) {
    if (step.verb == Verb::press) session_.press(step.actions);
    for (const Name action : step.actions) {
      if (step.verb == Verb::hold) session_.press({action});
      game_.bus.retain(ActionHeld{action});
    }
  }
  if (step.verb == Verb::hold && !step.seconds) return Progress::DONE;
  if (step.verb != Verb::release && !timeIsUp(step, 0)) return Progress::WAITING;
  for (const Name action : step.actions) game_.bus.withdraw<ActionHeld>(action);
  sentAt_ = session_.kernel().ticks();
  return Progress::DONE;
}

bool ScenarioRun::matches(const Event& pattern, const EventLog::Entry& entry, bool binding) {
  const KataEventType& event = entry.layout->event;
  if (event.name != pattern.name ||
      std::ranges::count(pattern.versions, event.version, &KataEventType::version) == 0)
    return false;
  detail::Bindings names = names_;
  if (detail::compare(pattern.fields, entry.layout->type(), entry.event, names, game_.content)
          .different > 0)
    return false;
  if (binding) names_ = std::move(names);
  return true;
}

bool ScenarioRun::hasTwins(const Event& pattern) const {
  return detail::versionsOf(game_.bus, pattern.name).size() > 1;
}

ScenarioRun::Occasion ScenarioRun::occasionOf(std::size_t index) const {
  const EventLog::Entry& entry = log_.entries[index];
  int earlier = 0;
  for (; index > 0 && log_.entries[index - 1].tick == entry.tick; --index)
    if (const EventLog::Entry& it = log_.entries[index - 1];
        it.publisher == entry.publisher && it.layout->channel == entry.layout->channel)
      ++earlier;
  return {entry.layout->event.name, entry.tick, entry.publisher, earlier};
}

// What is announced in two versions has happened once, unless the step asks for one of them.
bool ScenarioRun::isTwinOfMatched(const Event& pattern, std::size_t index) const {
  return !matched_.empty() && log_.entries[index].layout->event.name == pattern.where.text() &&
         matched_.contains(occasionOf(index));
}

ScenarioRun::Progress ScenarioRun::expect(const Step& step, bool first) {
  if (first) {
    scanned_ = cursor_;
    awaited_ = step.events;
    // The choosiest goes first, so that a looser one does not take the only event that it could.
    std::ranges::stable_sort(awaited_, std::greater(),
                             [](const Event& e) { return e.fields.entries().size(); });
  }
  for (; !awaited_.empty() && scanned_ < log_.entries.size(); ++scanned_) {
    const auto met = std::ranges::find_if(awaited_, [&](const Event& pattern) {
      return !isTwinOfMatched(pattern, scanned_) && matches(pattern, log_.entries[scanned_], true);
    });
    if (met == awaited_.end()) continue;
    if (hasTwins(*met)) matched_.insert(occasionOf(scanned_));
    awaited_.erase(met);
  }
  if (awaited_.empty()) {
    cursor_ = scanned_;
    return Progress::DONE;
  }
  if (!timeIsUp(step, usualWait)) return Progress::WAITING;
  std::string evidence =
      whyNone(awaited_[0]) + nearest(awaited_[0], std::span(log_.entries).subspan(cursor_));
  const auto earlier = std::span(log_.entries).first(cursor_);
  if (const auto early = std::ranges::find_if(
          earlier, [&](const auto& e) { return matches(awaited_[0], e, false); });
      early != earlier.end())
    evidence += "\n  this one came too early, before the last event matched:" + show(*early);
  return failAfterAsking(
      awaited_[0],
      fmt::format("expected {} within {} s", show(awaited_[0]), step.seconds.value_or(usualWait)),
      evidence);
}

ScenarioRun::Progress ScenarioRun::never(const Step& step, bool first) {
  if (first) scanned_ = cursor_;
  for (; scanned_ < log_.entries.size(); ++scanned_)
    for (const Event& pattern : step.events)
      if (!isTwinOfMatched(pattern, scanned_) && matches(pattern, log_.entries[scanned_], false))
        return fail(step, "expected no " + show(pattern),
                    "but this happened:" + show(log_.entries[scanned_]));
  return timeIsUp(step, usualWait) ? Progress::DONE : Progress::WAITING;
}

ScenarioRun::Progress ScenarioRun::inspect(const Step& step) {
  if (sentAt_ == session_.kernel().ticks()) return Progress::WAITING;
  const bool wanted = step.verb == Verb::state;
  for (const Event& pattern : step.events) {
    const auto values = retained(pattern);
    if (std::ranges::any_of(
            values, [&](const auto& value) { return matches(pattern, value, wanted); }) == wanted)
      continue;
    if (!timeIsUp(step, 0)) return Progress::WAITING;
    return failAfterAsking(
        pattern, fmt::format("expected {} state {}", wanted ? "the" : "no", show(pattern)),
        whyNone(pattern) + nearest(pattern, values));
  }
  return Progress::DONE;
}

ScenarioRun::Progress ScenarioRun::expectProblem(const Step& step) {
  const std::string_view text = step.source["problem"].text();
  if (sentAt_ == session_.kernel().ticks()) return Progress::WAITING;
  if (trouble_.expect(text)) return Progress::DONE;
  if (!timeIsUp(step, usualWait)) return Progress::WAITING;
  const std::string others = trouble_.unexpected();
  return fail(step,
              fmt::format("expected a warning or error that holds '{}' within {} s", text,
                          step.seconds.value_or(usualWait)),
              others.empty() ? "there was none at all" : "there were only:" + others);
}

ScenarioRun::Progress ScenarioRun::read(const Step& step, bool first) {
  using enum Reading::Outcome;
  if (first) reading_.begin();
  if (ended_ || sentAt_ == session_.kernel().ticks()) return Progress::WAITING;
  const Reading::Outcome outcome = reading_.advance(step.source["choose"]);
  if (outcome == FAILED) return fail(step, reading_.failure, reading_.evidence);
  if (outcome == NO_DIALOGUE && timeIsUp(step, usualWait))
    return fail(step,
                fmt::format("no dialogue opened within {} s", step.seconds.value_or(usualWait)),
                "start one first, as with `press: interact` beside an NPC");
  if (outcome == PRESSED || outcome == CHOSEN) sentAt_ = session_.kernel().ticks();
  return outcome == DONE || outcome == CHOSEN ? Progress::DONE : Progress::WAITING;
}

// What the step before set off belongs in the save, so that is asked for a tick later.
ScenarioRun::Progress ScenarioRun::save() {
  if (ended_ || sentAt_ == session_.kernel().ticks()) return Progress::WAITING;
  if (saved_) {
    game_.bus.reads<CurrentRoom>();
    if (const auto* room = game_.bus.all<CurrentRoom>().first())
      saved_->roomId = room->roomId.str();
    reloading_ = true;
    return Progress::DONE;
  }
  saved_ = Handover{next_ + 1};
  game_.bus.publishes<SaveRequested>();
  game_.bus.publish(SaveRequested{});
  sentAt_ = session_.kernel().ticks();
  return Progress::WAITING;
}

std::string ScenarioRun::whyNone(const Event& pattern) {
  const std::string_view name = pattern.name;
  const auto sends = [&](const Step& step) {
    return step.acts() &&
           std::ranges::any_of(step.events, [&](const Event& e) { return e.name == name; });
  };
  std::string standIn;
  const auto runs = [&](const std::string& id) {
    const kernel::PlannedPlugin* plugin = session_.assembly.plan.find(id);
    if (plugin && plugin->manifest.standIn) standIn = id;
    return standIn != id;
  };
  const auto published = [&](const EventUse& use) {
    return use.type.name == name &&
           std::ranges::count(pattern.versions, use.type.version, &KataEventType::version) != 0 &&
           std::ranges::any_of(use.publishers, runs);
  };
  const auto written = [&](const Mention& it) {
    return it.category == "events" && it.name == name;
  };
  if (isOneOf<ActionPressed, ActionHeld>(name) ||
      std::ranges::any_of(session_.definitions.mentions(), written) ||
      std::ranges::any_of(steps_, sends) ||
      std::ranges::any_of(eventUses(session_.kernel()), published))
    return "";
  if (!standIn.empty())
    return fmt::format("only {} publishes '{}', and there is only its contract\n  ", standIn, name);
  return fmt::format("no plugin that is on publishes '{}'; switch on the one that does\n  ",
                     pattern.where.text());
}

std::vector<EventLog::Entry> ScenarioRun::retained(const Event& pattern) {
  const KataHost& host = game_.bus.host();
  std::vector<EventLog::Entry> values;
  for (const KataEventType& version : pattern.versions) {
    const std::uint32_t type = host.declare(host.context, &version, KATA_READS);
    const KataList all = host.read(host.context, type, KATA_ALL, 0, 0);
    for (const KataRetained& held :
         std::span(static_cast<const KataRetained*>(all.data), all.count))
      values.push_back({&session_.kernel().layouts()[type], held.value, session_.kernel().ticks(),
                        Name::fromId(held.publisher)});
  }
  return values;
}

std::string ScenarioRun::nearest(const Event& pattern, std::span<const EventLog::Entry> entries) {
  std::multimap<int, const EventLog::Entry*> ranked;
  for (const EventLog::Entry& entry : entries) {
    if (entry.layout->event.name != pattern.name) continue;
    detail::Bindings names = names_;
    ranked.emplace(
        detail::compare(pattern.fields, entry.layout->type(), entry.event, names, game_.content)
            .different,
        &entry);
  }
  std::string text =
      ranked.empty() ? fmt::format("there was no {} at all", pattern.name) : "the nearest:";
  if (ranked.empty() && !entries.empty()) {
    text += "; the last events were:";
    for (const auto& entry : entries.last(std::min(entries.size(), mostShown)))
      ranked.emplace(0, &entry);
  }
  std::size_t shown = 0;
  for (auto it = ranked.begin(); it != ranked.end() && shown < mostShown; ++it, ++shown)
    text += show(*it->second);
  return text;
}

// The answers take a tick, in which the step can no longer be met.
ScenarioRun::Progress ScenarioRun::failAfterAsking(const Event& pattern, const std::string& message,
                                                   const std::string& evidence) {
  if (ended_) return fail(steps_[next_], message, evidence);
  failing_ = {message, evidence};
  waits_.ask(pattern.name, pattern.fields);
  return Progress::WAITING;
}

ScenarioRun::Progress ScenarioRun::fail(const Step& step, const std::string& message,
                                        const std::string& evidence) {
  std::vector<std::string> known;
  for (const auto& [name, entity] : names_)
    if (entity) known.push_back(fmt::format("${} is {}", name, entity));
  const std::string legend =
      known.empty() || evidence.empty() ? "" : fmt::format("\n  {}", fmt::join(known, ", "));
  session_.diagnostics.problems.error(step.source, message, evidence + legend);
  failed_ = true;
  return Progress::FAILED;
}

} // namespace kata::tool
