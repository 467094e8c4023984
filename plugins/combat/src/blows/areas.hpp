#pragma once

#include <kata/context.hpp>
#include <kata/events/combat.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

/// What a fighter is attached to, or else itself.
Entity wholeOf(const Bus& bus, Entity fighter);

/// Finds whom and what a blow touches.
class Areas {
public:
  /// In one tick, from areas and shots. Beyond that a crowd that hits itself would flood the bus.
  static constexpr int mostBlows = 10'000;

  Areas(Context& game, Senses& senses);

  /// Publishes `dealDamage` for each fighter that the area catches, nearest first, and
  /// `thingStruck` for each thing.
  void hit(const HitArea& area);
  /// Publishes it, unless this tick has had its `mostBlows`.
  void deal(const DealDamage& blow);
  void endTick() { blows_ = 0; }
  /// All that is `strikable`, with the faction that may strike it. Borrowed for the round.
  const std::vector<Neighbour>& things();

private:
  Bus& bus_;
  Senses& senses_;
  int blows_ = 0;
  std::vector<Neighbour> things_;
  std::uint64_t round_ = 0; // of `things_`
};

} // namespace kata::combat
