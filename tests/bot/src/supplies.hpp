#pragma once

#include "keys.hpp"
#include "view.hpp"

#include <items/events.hpp>
#include <kata/context.hpp>

namespace kata::bot {

/// One visit to a shop.
struct Basket {
  std::vector<Name> wares; ///< all that the cursor has passed
  bool browsed = false;    ///< it has been all the way round
  int wish = 0;
  std::optional<int> countBefore; ///< of the wish, when it last tried to buy
};
KATA_STRUCT(Basket, (wares, browsed, wish, countBefore));

/// Buys potions, upgrades and a gift, and uses them.
class Supplies {
public:
  Supplies(Context& game, Keys& keys, const Settings& settings);

  int carried(Name itemId) const;
  /// Drinks, or calls on the gift, if it is time to.
  void use(const View& view, Ticks now);
  /// One key press in an open shop.
  void shop(const Browsing& browsing);

private:
  bool fits(const Use& use, const View& view, Ticks now) const;

  Bus& bus_;
  Keys& keys_;
  const Settings& settings_;
  std::map<Name, Timer> resting_;
  Basket basket_;
};

} // namespace kata::bot
