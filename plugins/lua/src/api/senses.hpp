#pragma once

#include "vm/budget.hpp"

#include <kata/context.hpp>
#include <kata/senses.hpp>

#include <set>

namespace kata::lua {

/// The script's one `Senses`, through `Context::shared`.
class SharedSenses : public Senses {
public:
  explicit SharedSenses(Context& game) : Senses(game.bus) {
    game.bus.on<Input>([this](const Input&) { goals_.clear(); });
  }

  /// For a search that may go over the whole room.
  void chargeSearch(Budget& budget) const {
    budget.charge(Budget::search + std::int64_t{grid().width()} * grid().height());
  }
  /// The way to one tile is worked out once for all who go there.
  void chargeWayTo(Budget& budget, Vec2 goal) {
    goals_.insert(tileAt(goal)).second ? chargeSearch(budget) : budget.charge(Budget::call);
  }

private:
  std::set<Tile> goals_; ///< in this tick
};

} // namespace kata::lua
