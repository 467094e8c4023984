#pragma once

#include "powers/powers.hpp"

#include <kata/events/drawing.hpp>

namespace kata::items {

/// How an item comes to the player, by whatever road.
class Giving {
public:
  Giving(PlayerItems& owner, Powers& powers);

  /// Why the player cannot take one just now, if so.
  std::optional<std::string> objection(const Item& item) const;
  /// Stows them, or uses an instant item at once. Returns how many were taken.
  int receive(const Item& item, int count);
  /// Serves `giveItem`.
  void give(Name itemId, int count);
  /// Receives them from the floor, with the show that their kind deserves.
  int pickUp(const Item& item, int count, Vec2 at);

  /// The item lying on the floor.
  Sprite sprite(const Item& item, Entity entity) const;
  /// "Lyre", or "Obols × 25".
  std::string named(const Item& item, int count) const;

private:
  int stow(const Item& item, int count);
  void announce(const Item& item, int count);
  void celebrate(const Item& item, int count, Vec2 at);

  PlayerItems& owner_;
  Bus& bus_;
  Powers& powers_;
};

} // namespace kata::items
