#pragma once

#include "satchel/player_items.hpp"

namespace kata::items {

/// What has been put in force, and on whom.
struct Granted {
  Entity player;
  std::vector<Name> items;
  std::vector<Name> tags; ///< of the modifiers that `maxHealth` and `damage` come to
};
KATA_STRUCT(Granted, (player, items, tags));

/// Keeps what is carried in force on whichever entity is the player now.
class Bonuses {
public:
  explicit Bonuses(PlayerItems& owner);

  void settle();

private:
  void grantTraits();
  void retainSums();

  PlayerItems& owner_;
  Bus& bus_;
  ActiveTraits& traits_;
  Granted granted_;
};

} // namespace kata::items
