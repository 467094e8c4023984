#pragma once
// Which boons an offer holds. There is no bus here.

#include "run/run.hpp"

namespace kata::descent {

struct Card {
  const Boon* boon = nullptr;
  const Rarity* rarity = nullptr;
  int from = 0; ///< the rank that is held
  int rank = 1;
};

struct Hand {
  const God* god = nullptr; ///< none for an offer that deepens
  std::vector<Card> cards;
};

/// It depends on the seed, the chamber, the offer and the boons that are held, and on no fight.
Hand deal(const Route& route, const Settings& settings, const Run& run, const BoonOffer& offer);

} // namespace kata::descent
