#include "scenario/scenario.hpp"

#include <kata/detail/pattern.hpp>

#include <kata/controls.hpp>
#include <kata/providers.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

using detail::WrittenEvent;

std::optional<Verb> verbOf(Node step, Problems& problems) {
  std::vector<Verb> verbs;
  for (const KataEnumerator& verb : detail::enumeratorsOf(typeOf<Verb>()))
    if (step[verb.name]) verbs.push_back(static_cast<Verb>(verb.value));
  if (verbs.size() == 1) return verbs[0];
  problems.error(step, fmt::format("a step does one thing, and this does {}", verbs.size()),
                 "start each with `- ` and one of: publish, withdraw, expect, never, state, "
                 "noState, press, hold, release, choose, readOn, problem, reload, wait");
  return std::nullopt;
}

std::optional<float> secondsOf(const WrittenStep& written, Verb verb, Problems& problems) {
  const bool awaits = verb == Verb::expect || verb == Verb::state || verb == Verb::noState ||
                      verb == Verb::problem || verb == Verb::choose || verb == Verb::readOn;
  const bool lasts = verb == Verb::never || verb == Verb::hold;
  for (const auto& [key, allowed] : {std::pair("within", awaits), std::pair("for", lasts)})
    if (written.source[key] && !allowed)
      problems.error(written.source[key],
                     fmt::format("'{}' does not go with '{}'", key, enumName(verb)),
                     "`within` is for expect, state, noState, problem, choose and readOn; "
                     "`for` is for never and hold");
  return awaits ? written.within : lasts ? written.for_ : written.wait;
}

std::vector<Name> actionsIn(Node list, Context& game) {
  std::vector<std::string> known = providedNames(game.bus, "actions");
  for (const StandardAction& standard : standardActions()) known.emplace_back(standard.action);
  std::vector<Name> actions;
  for (const Node action : list.items()) {
    actions.emplace_back(action.text());
    if (std::ranges::count(known, action.text()) == 0)
      game.problems.error(action, fmt::format("there is no action '{}'", action.text()),
                          suggest(action.text(), known));
  }
  return actions;
}

void checkFields(const WrittenEvent& event, const KataEventType& type, Verb verb,
                 Problems& problems) {
  const bool needsState = verb == Verb::state || verb == Verb::noState || verb == Verb::withdraw;
  if (needsState && type.retained == 0)
    problems.error(event.where, fmt::format("'{}' is not retained", event.name),
                   "use expect or never for an event that is not state");
  Reader reader(problems, [](std::string_view) { return Entity{}; });
  if (verb == Verb::publish || verb == Verb::withdraw)
    event.read(type, reader);
  else
    detail::checkPattern(event.fields, *type.type, problems, event.name);
}

/// Returns whether the step can use the event.
bool checkEvent(WrittenEvent& event, Verb verb, Context& game) {
  const std::string_view name = event.name;
  if (event.versions.empty()) {
    const auto known = detail::eventNames(game.bus);
    const std::string message = fmt::format("no plugin that is on knows the event '{}'", name);
    if (!nearestName(name, known).empty())
      game.problems.error(event.where, message, suggest(name, known));
    else if (verb == Verb::never || verb == Verb::noState)
      game.problems.warning(event.where, message + ", so this step cannot fail",
                            "enable the plugin that declares it, or remove the step");
    else
      game.problems.error(event.where, message,
                          "mend its name, or enable the plugin that declares it");
    return false;
  }
  const auto check = [&](const KataEventType& type) {
    checkFields(event, type, verb, game.problems);
  };
  event.keepFitting(game.problems, check);
  check(event.versions[0]);
  return true;
}

} // namespace

std::vector<Step> prepareSteps(const Scenario& scenario, Context& game) {
  std::vector<Step> steps;
  for (const WrittenStep& written : scenario.steps) {
    const std::optional<Verb> verb = verbOf(written.source, game.problems);
    if (!verb) continue;
    Step& step = steps.emplace_back(Step{*verb, written.source});
    step.seconds = secondsOf(written, *verb, game.problems);
    const Node object = written.source[enumName(*verb)];
    if (*verb == Verb::problem && (!object.isScalar() || object.text().empty()))
      game.problems.error(object, "'problem' must be some of the text of a warning or error",
                          "write it as in `problem: unknown room`, in quotes if it has a colon");
    if (*verb == Verb::choose && !object.isScalar())
      game.problems.error(object, "'choose' must be an answer's text, or its number from 1",
                          "write it as in `choose: A key.`, in quotes if it has a colon");
    if (written.reload == false || written.readOn == false)
      game.problems.error(object, fmt::format("'{}' can only be true", enumName(*verb)),
                          "remove the step");
    if (*verb >= Verb::problem) continue; // these name no event or action
    if (*verb == Verb::press || *verb == Verb::hold || *verb == Verb::release) {
      step.actions = actionsIn(object, game);
      continue;
    }
    for (const Node item : object.items())
      if (auto event = WrittenEvent::from(item, game.bus, game.problems);
          event && checkEvent(*event, *verb, game))
        step.events.push_back(*event);
  }
  return steps;
}

} // namespace kata::tool
