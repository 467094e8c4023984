#include "run/tally.hpp"

#include <creatures/events.hpp>
#include <kata/events/spawning.hpp>

namespace kata::descent {
namespace {

constexpr int settlingTicks = 3;

} // namespace

Tally::Tally(Descent& descent) : it_(descent) {
  Bus& bus = it_.bus;
  it_.game.memory.transient("lastHarm", lastHarm_);
  it_.game.memory.transient("settling", settling_);
  bus.publishes<SetHealth>();
  bus.reads<EntityKind, CreatureSummary, Fighter, UpdateHealth>();
  bus.on<DamageTaken>([this](const DamageTaken& e) { note(e); });
  bus.on<GameStarted>([this](const GameStarted&) { settling_ = settlingTicks; });
  bus.on<Settle>([this](const Settle&) { followHealth(); });
}

std::string Tally::sourceCalled(Name id) const {
  const auto& sources = it_.settings.summaryText.sources;
  const auto found = sources.find(sources.contains(id) ? id : Name("other"));
  return found == sources.end() ? id.str() : found->second;
}

std::string Tally::meansOf(const DamageTaken& blow) const {
  if (blow.source != it_.senses.player()) return sourceCalled("allies");
  if (const Boon* boon = it_.pools.boons.find(blow.via)) return boon->name;
  const Arm* arm = it_.pools.arms.find(blow.weapon);
  return arm ? arm->name : sourceCalled(blow.via);
}

std::string Tally::dealerOf(const DamageTaken& blow) const {
  const auto* sort = it_.bus.get<EntityKind>(blow.source);
  if (!sort) return sourceCalled(blow.via);
  if (it_.settings.summaryText.sources.contains(sort->kind)) return sourceCalled(sort->kind);
  if (const Foe* foe = it_.pools.foes.find(sort->kind); foe && !foe->name.empty()) return foe->name;
  const auto* creature = it_.bus.get<CreatureSummary>(sort->kind);
  return creature && !creature->name.empty() ? creature->name.str() : sourceCalled(blow.via);
}

void Tally::note(const DamageTaken& blow) {
  Run& run = it_.run;
  if (!run.active || blow.lost <= 0) return;
  if (blow.entity == it_.senses.player()) {
    lastHarm_ = dealerOf(blow);
    run.taken[lastHarm_] += blow.lost;
    run.visit.hurt = true;
    return;
  }
  const auto isFriend = [this](Entity entity) {
    const auto* fighter = it_.bus.get<Fighter>(entity);
    return fighter && fighter->faction == it_.settings.friends;
  };
  if (isFriend(blow.source) && !isFriend(blow.entity)) run.dealt[meansOf(blow)] += blow.lost;
}

// `player` brings a hero back with the health that it had before the fight.
void Tally::followHealth() {
  Run& run = it_.run;
  const auto* health = it_.bus.get<UpdateHealth>(it_.hero());
  if (!run.active || !health) return;
  if (settling_ > 0) {
    if (--settling_ == 1 && run.health > 0) it_.bus.publish(SetHealth{it_.hero(), run.health});
  } else if (std::exchange(run.health, health->health) > health->health) {
    it_.save();
  }
}

} // namespace kata::descent
