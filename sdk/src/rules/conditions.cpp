#include <kata/conditions.hpp>

#include <kata/events/facts.hpp>
#include <kata/providers.hpp>

#include <algorithm>

namespace kata {
namespace {

double valueOf(const Bus& bus, Name name) {
  const Fact* fact = bus.get<Fact>(name);
  return fact ? fact->number : 0;
}

bool canNeverBeSet(const Bus& bus, Name fact) {
  const PluginInfo* provider = providerOf(bus, "facts", fact.text());
  return provider && provider->named && provider->status != PluginStatus::ON &&
         !bus.get<SettableFact>(fact);
}

} // namespace

Conditions::Conditions(Bus& bus)
    : bus_(bus), facts_([&bus](Name fact, bool) { return valueOf(bus, fact); }),
      factsAtDoors_([&bus](Name fact, bool hoped) {
        const double value = valueOf(bus, fact);
        return value == 0 && hoped && canNeverBeSet(bus, fact) ? 1 : value;
      }) {
  bus.reads<Fact, SettableFact, PluginInfo>();
}

bool Conditions::isFact(Name fact) const {
  return bus_.get<Fact>(fact) != nullptr;
}

bool Conditions::hold(const When& when) const {
  return allHold(when, facts_);
}

bool Conditions::letPass(const When& when) const {
  return allHold(when, factsAtDoors_);
}

bool Conditions::allHold(const When& when, const Expression::Facts& facts) const {
  return std::ranges::all_of(when, [&](const std::string& text) {
    const auto [known, fresh] = parsed_.try_emplace(text);
    if (fresh) {
      Problems reportedByCheck([](auto...) {});
      known->second = Expression::parse(text, {}, ValueType::TRUTH, {}, reportedByCheck);
    }
    return known->second && isTrue(known->second->evaluate(facts));
  });
}

void Conditions::check(Node when, Problems& problems) {
  for (const Node item : when.items())
    if (item.isScalar()) Expression::parse(item.text(), item, ValueType::TRUTH, {}, problems);
}

} // namespace kata
