#include "trigger_waits.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/waits.hpp>

#include <filesystem>

namespace kata::detail {
namespace {

std::string lastTry(const Bus& bus, const CompiledTrigger& trigger) {
  using enum CompiledTrigger::Outcome;
  switch (trigger.outcome) {
    case UNMATCHED: return fmt::format("it did not match {}", toJson(trigger.pattern));
    case NOT_CLEAR: return "the room is not clear";
    case OUTSIDE: return "the player is not in its area";
    case CONDITION: return explainCondition(bus, trigger.written.when.at(trigger.failedCondition));
    case CHANCE: return "its chance did not come up";
    case LIMIT: return "too many triggers had set one another off";
    case FIRED: return "it fired";
    default: return "";
  }
}

std::string reasonOf(const Bus& bus, const CompiledTrigger& trigger, Ticks untilReady) {
  if (trigger.forms.empty()) return "no plugin that is on knows the event of its `on`";
  if (!trigger.sound) return "it has a mistake, which `katabasis check` shows";
  const std::string last = lastTry(bus, trigger);
  if (untilReady > 0 && (last.empty() || trigger.outcome == CompiledTrigger::Outcome::FIRED))
    return fmt::format("it is not due for {:.1f} s", toSeconds(untilReady));
  if (!trigger.written.on) return last.empty() ? "it has not been tried yet" : last;
  const std::string_view on = trigger.moment ? trigger.moment->name : trigger.forms[0].event->name;
  return last.empty() ? fmt::format("there has been no '{}'", on)
                      : fmt::format("at the last '{}', {}", on, last);
}

} // namespace

void explainWait(Bus& bus, const CompiledTrigger& trigger, Name owner, Ticks untilReady) {
  std::vector<Name> events;
  std::vector<Name> facts;
  for (const Node event : trigger.written.publish) {
    const Node name = event.isMap() && event.raw()->count > 0 ? event.entries()[0].key : event;
    events.emplace_back(name.text().substr(0, name.text().find('@')));
    if (events.back() == "setFact") facts.emplace_back(event[name.text()]["name"].text());
  }
  if (!trigger.forms.empty())
    for (const Assignment& it : trigger.forms[0].set) facts.push_back(it.fact);
  if (trigger.written.set) events.emplace_back("setFact");
  std::string what = fmt::format("a trigger of {}", owner);
  if (const KataNode* at = trigger.written.source.raw())
    what += fmt::format(" at {}:{}", std::filesystem::path(at->file).filename().string(), at->line);
  bus.publish(WaitExplained{what, reasonOf(bus, trigger, untilReady), events, facts});
}

} // namespace kata::detail
