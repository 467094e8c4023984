#include "api/api.hpp"
#include "values/documents.hpp"

#include <kata/scripted.hpp>
#include <kata/traits.hpp>

namespace kata::lua {
namespace {

/// The SDK takes a condition with a mistake for false, since content has been checked beforehand.
class CheckedConditions {
public:
  explicit CheckedConditions(Vm& vm) : vm_(vm), conditions_(vm.game.bus) {}

  bool hold(const When& when) {
    for (const std::string& each : when)
      check(each, conditionsSeen_,
            [](Node node, Problems& problems) { Conditions::check(node, problems); });
    return conditions_.hold(when);
  }
  std::string filled(const std::string& text) {
    if (Blanks::areIn(text))
      check(text, textsSeen_, [](Node node, Problems& problems) {
        Conditions::checkText(node.text(), node, problems);
      });
    return conditions_.filled(text);
  }
  bool isFact(Name fact) const { return conditions_.isFact(fact); }

private:
  void check(const std::string& text, std::set<std::string>& seen, void (*judge)(Node, Problems&)) {
    if (seen.contains(text)) return;
    std::vector<Mistake> mistakes;
    Problems problems([&](KataSeverity severity, Node, auto message, auto remedy) {
      if (severity >= KATA_FLAW) mistakes.emplace_back(message, remedy);
    });
    pushText(vm_.state(), text);
    judge(documentOf(vm_, -1, {}), problems);
    lua_pop(vm_.state(), 1);
    if (!mistakes.empty()) throw Mistake(mistakes[0]);
    seen.insert(text);
  }

  Vm& vm_;
  Conditions conditions_;
  std::set<std::string> conditionsSeen_;
  std::set<std::string> textsSeen_;
};

Pushed makeConditions(Script& script) {
  script.requireLoading("conditions");
  Vm& vm = script.vm;
  auto& it = script.make<CheckedConditions>(vm);
  Table conditions(vm, "conditions");
  conditions.method("hold", [&it](const When& when) { return it.hold(when); });
  conditions.method("filled", [&it](const std::string& text) { return it.filled(text); });
  conditions.method("isFact", [&it](Name fact) { return it.isFact(fact); });
  conditions.method("check", [&vm](Any when) {
    Conditions::check(documentOf(vm, when.index, {"the conditions"}), vm.game.problems);
  });
  return {};
}

Pushed makeScriptedEvents(Script& script) {
  script.requireLoading("scriptedEvents");
  const auto& it = script.make<ScriptedEvents>(script.game);
  const auto listed = [&script](Any written) {
    script.requireLoaded("scriptedEvents");
    std::vector<Node> events = documentOf(script.vm, written.index, {"the events"}).items();
    script.vm.budget.charge(Budget::search * std::ssize(events));
    return events;
  };
  Table events(script.vm, "events");
  events.method("check", [&it, listed](Any written) {
    for (const Node event : listed(written)) it.check(event);
  });
  events.method("publish", [&it, listed](Any written) {
    for (const Node event : listed(written)) it.publish(event);
  });
  return {};
}

Pushed makeTraits(Script& script) {
  script.requireLoading("traits");
  ActiveTraits& it = ActiveTraits::of(script.game);
  script.game.bus.on<Think>([&it](const Think&) { it.poll(); });
  Table traits(script.vm, "traits");
  traits.method("define", [&script, &it](Name name, Any written) {
    script.requireLoaded("traits():define");
    if (script.hasStarted())
      throw Mistake("traits are defined as the game loads", "define them in kata.onCheck");
    script.vm.budget.charge(Budget::declaration);
    Traits read;
    if (Reader(script.game.problems)
            .read(documentOf(script.vm, written.index, {"the traits"}), read))
      it.define(name, read);
  });
  traits.method("grant", [&script, &it](Entity bearer, Name name, std::optional<int> count) {
    script.requireLoaded("traits():grant");
    script.vm.budget.charge(Budget::search);
    it.grant(bearer, name, std::clamp(count.value_or(1), 0, 1000));
  });
  traits.method("renew", [&it](Entity bearer, Name name) { it.renew(bearer, name); });
  traits.method("borneBy", [&it](Entity bearer) { return it.borneBy(bearer); });
  return {};
}

} // namespace

void addRules(Script& script, Table& kata) {
  kata.function("conditions", [&script] { return makeConditions(script); });
  kata.function("scriptedEvents", [&script] { return makeScriptedEvents(script); });
  kata.function("traits", [&script] { return makeTraits(script); });
}

} // namespace kata::lua
