#include "story.hpp"

#include <kata/events/game.hpp>

#include <algorithm>
#include <cmath>

namespace kata::facts {

Story::Story(Context& game) : game_(game) {
  game.memory.saved(held_);
  game.memory.transient("retained", retained_);
  game.bus.publishes<Fact>();
  game.bus.on<SetFact>([this](const SetFact& e) { set(e); });
  game.bus.on<GameStarted>([this](const GameStarted&) { begin(); });
}

Fact Story::factCalled(Name name) const {
  Fact fact{name};
  if (held_.numbers.contains(name)) fact.number = held_.numbers.at(name);
  if (held_.texts.contains(name)) fact.text = held_.texts.at(name);
  return fact;
}

void Story::set(const SetFact& request) {
  const Name name = request.name;
  if (!name) return game_.log.warning("setFact needs a name, such as opened.gate");
  const bool had = std::erase(held_.facts, name) != 0;
  double number = request.number + (request.adds && had ? factCalled(name).number : 0);
  if (!std::isfinite(number)) number = 0;
  held_.numbers.erase(name);
  held_.texts.erase(name);
  if (request.value && (number != 0 || !request.text.empty())) {
    held_.facts.insert(std::ranges::upper_bound(held_.facts, name), name);
    if (!request.text.empty())
      held_.texts[name] = request.text.str();
    else if (number != 1)
      held_.numbers[name] = number;
    game_.bus.retain(factCalled(name));
  } else {
    game_.bus.withdraw<Fact>(name);
  }
  retained_ = held_.facts;
}

/// `held_` has just been restored or reset; `retained_` is still the game that ended.
void Story::begin() {
  std::ranges::sort(held_.facts);
  for (const Name fact : retained_)
    if (!std::ranges::binary_search(held_.facts, fact)) game_.bus.withdraw<Fact>(fact);
  for (const Name fact : held_.facts) game_.bus.retain(factCalled(fact));
  retained_ = held_.facts;
}

} // namespace kata::facts
