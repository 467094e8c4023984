#pragma once

#include <kata/events/player.hpp>
#include <kata/senses.hpp>

namespace kata::player {

/// What the interact key would act on, or null. It is borrowed, as from `Bus::get`.
const Offer* bestOffer(const Bus& bus, const Senses& senses, Entity hero);

} // namespace kata::player
