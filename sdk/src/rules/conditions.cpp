#include <kata/conditions.hpp>

#include <kata/events/facts.hpp>
#include <kata/events/rooms.hpp>
#include <kata/providers.hpp>
#include <kata/words.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

namespace kata {
namespace {

const Fact* earned(const Bus& bus, Name name) {
  if (const Fact* newest = bus.get<Fact>(name); !newest || !newest->standsIn) return newest;
  for (const Fact& other : bus.all<Fact>())
    if (other.tag == name && !other.standsIn) return &other;
  return nullptr;
}

Value valueOf(const Fact* fact, const std::map<Name, Value>& justSet, Name name) {
  if (const auto found = justSet.find(name); found != justSet.end()) return found->second;
  if (fact && !fact->text.empty()) return fact->text.str();
  return fact ? fact->number : 0;
}

Vocabulary drawingOn(const std::shared_ptr<Random>& dice) {
  Vocabulary words;
  words.addChance([dice] { return double{dice->range(0, 1)}; });
  return words;
}

bool canNeverBeSet(const Bus& bus, Name fact) {
  const PluginInfo* provider = providerOf(bus, "facts", fact.text());
  return provider && provider->named && provider->status != PluginStatus::ON &&
         !bus.get<SettableFact>(fact);
}

} // namespace

Conditions::Conditions(Bus& bus)
    : bus_(bus), justSet_(std::make_shared<std::map<Name, Value>>()),
      dice_(std::make_shared<Random>()), facts_([&bus, set = justSet_](Name fact, bool) {
        return valueOf(bus.get<Fact>(fact), *set, fact);
      }),
      factsAtDoors_([&bus, set = justSet_](Name fact, bool hoped) {
        const Value value = valueOf(bus.get<Fact>(fact), *set, fact);
        return !isTrue(value) && hoped && canNeverBeSet(bus, fact) ? Value(1.0) : value;
      }),
      earnedFacts_([&bus, set = justSet_](Name fact, bool) {
        return valueOf(earned(bus, fact), *set, fact);
      }) {
  bus.reads<Fact, SettableFact, PluginInfo, CurrentRoom>();
}

bool Conditions::isFact(Name fact) const {
  return bus_.get<Fact>(fact) != nullptr;
}

bool Conditions::hold(const When& when, Vec2 at) const {
  return allHold(when, at, facts_);
}

bool Conditions::letPass(const When& when, Vec2 at) const {
  return allHold(when, at, factsAtDoors_);
}

bool Conditions::areEarned(const When& when) const {
  return allHold(when, {}, earnedFacts_);
}

// The room is a new entity at each visit.
void Conditions::seed(std::string_view text, Vec2 at) const {
  if (text.find('(') == std::string_view::npos) return;
  const auto* room = bus_.all<CurrentRoom>().first();
  *dice_ = {};
  for (const std::uint64_t part : std::array<std::uint64_t, 5>{
           bus_.host().seed, room ? room->entity.id : 0, nameId(text),
           std::bit_cast<std::uint32_t>(at.x), std::bit_cast<std::uint32_t>(at.y)})
    dice_->state = static_cast<std::int64_t>(dice_->next() ^ part);
}

bool Conditions::allHold(const When& when, Vec2 at, const Expression::Facts& facts) const {
  return std::ranges::all_of(when, [&](const std::string& text) {
    const auto [known, fresh] = parsed_.try_emplace(text);
    if (fresh) {
      Problems reportedByCheck([](auto...) {});
      known->second =
          Expression::parse(text, {}, ValueType::TRUTH, drawingOn(dice_), reportedByCheck);
    }
    seed(text, at);
    return known->second && isTrue(known->second->evaluate(facts));
  });
}

std::string Conditions::filled(std::string_view text) const {
  if (!Blanks::areIn(text)) return translate(text);
  auto known = texts_.find(text);
  if (known == texts_.end()) {
    Problems reportedByCheck([](auto...) {});
    known = texts_.emplace(text, Blanks(text, {}, drawingOn(dice_), reportedByCheck)).first;
  }
  seed(text, {});
  return known->second.translated(facts_);
}

void Conditions::check(Node when, Problems& problems) {
  for (const Node item : when.items())
    if (item.isScalar())
      Expression::parse(item.text(), item, ValueType::TRUTH, drawingOn(nullptr), problems);
}

void Conditions::checkText(std::string_view text, Node where, Problems& problems) {
  if (Blanks::areIn(text)) std::ignore = Blanks(text, where, drawingOn(nullptr), problems);
}

} // namespace kata
