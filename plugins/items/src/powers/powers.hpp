#pragma once

#include "satchel/player_items.hpp"

namespace kata::items {

/// An item's effect that is still in force.
struct ActivePower {
  Name itemId;
  Timer timer;
  Entity aura;
};
KATA_STRUCT(ActivePower, (itemId, timer, aura));

/// A burst of art and light, removed when its time is up.
struct Flare {
  Entity entity;
  Timer timer;
};
KATA_STRUCT(Flare, (entity, timer));

struct PowersState {
  Entity player; ///< whose these are
  std::vector<ActivePower> active;
  std::vector<Flare> flares;
  Timer potionDelay;
  Timer giftCooldown; ///< one for all gifts, so that changing them gains nothing
  Timer potionLabel;
};
KATA_STRUCT(PowersState, (player, active, flares, potionDelay, giftCooldown, potionLabel));

/// Using potions and gifts, and the effects that follow.
class Powers {
public:
  Powers(PlayerItems& owner, const ScriptedEvents& scripted);

  void usePotion();
  void cyclePotion();
  void useGift();
  /// Why the item would be wasted or is not allowed at this health; nothing if it can be used.
  std::optional<std::string> objection(const Item& item) const;
  void apply(const Item& item);

  void think();
  /// Ends every effect and cooldown.
  void forget();

  const PowersState& state() const { return state_; }

private:
  /// Says why not, if it cannot be used.
  bool tryToUse(const Item& item);
  void refuse(const std::string& why) const;
  void explode(const Blast& blast, Vec2 at);
  void begin(const Item& item);
  void end(const ActivePower& power);
  void flare(const Item& item, Vec2 at);
  void fade(const Flare& flare);

  PlayerItems& owner_;
  Bus& bus_;
  ActiveTraits& traits_;
  const ScriptedEvents& scripted_;
  PowersState state_;
};

} // namespace kata::items
