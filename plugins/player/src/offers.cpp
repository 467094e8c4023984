#include "offers.hpp"

#include <tuple>

namespace kata::player {

const Offer* bestOffer(const Bus& bus, const Senses& senses, Entity hero) {
  const auto from = senses.position(hero);
  if (!from) return nullptr;
  const Offer* best = nullptr;
  std::tuple<std::int64_t, float, Entity> bestRank;
  for (const Offer& offer : bus.all<Offer>()) {
    const auto at = senses.position(offer.entity);
    if (!at) continue;
    const float away = distance(*from, *at);
    const std::tuple rank{-std::int64_t{offer.priority}, away, offer.entity};
    if (away <= offer.range && (!best || rank < bestRank) && senses.grid().reaches(*from, *at)) {
      best = &offer;
      bestRank = rank;
    }
  }
  return best;
}

} // namespace kata::player
