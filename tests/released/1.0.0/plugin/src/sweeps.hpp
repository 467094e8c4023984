#pragma once

#include <kata/context.hpp>
#include <kata/events/combat.hpp>

#include <set>

namespace lampad {

using namespace kata;

/// Knows who was last hurt by a `hitArea`, by following each `damageTaken` back through its causes.
class Sweeps {
public:
  explicit Sweeps(Context& game) : bus_(game.bus) {
    game.memory.transient("swept", swept_);
    bus_.on<HitArea>([this](const HitArea&) { areas_.insert(bus_.origin().seq); });
    bus_.on<DealDamage>([this](const DealDamage&) {
      if (areas_.contains(bus_.origin().cause)) blows_.insert(bus_.origin().seq);
    });
    bus_.on<DamageTaken>(
        [this](const DamageTaken& e) { swept_[e.entity] = blows_.contains(bus_.origin().cause); });
    bus_.on<EntityRemoved>([this](const EntityRemoved& e) { swept_.erase(e.entity); });
    bus_.on<Settle>([this](const Settle&) {
      areas_.clear();
      blows_.clear();
    });
  }

  bool swept(Entity entity) const {
    const auto found = swept_.find(entity);
    return found != swept_.end() && found->second;
  }

private:
  Bus& bus_;
  std::set<std::uint64_t> areas_, blows_; // empty between ticks, so they are not memory
  std::map<Entity, bool> swept_;
};

} // namespace lampad
