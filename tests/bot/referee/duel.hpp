#pragma once

#include "playthrough.hpp"

#include <kata/math.hpp>

#include <optional>

namespace kata::bot {

/// A boss, and the gear that a player has by then.
struct Boss {
  std::string id;
  std::string room;
  bool afterWaves = false; ///< which are passed over
  int tier = 0;            ///< of the weapon's upgrade
  std::string items;
};

const std::vector<Boss>& bosses();
const std::vector<std::string>& weapons();

struct Bout {
  Boss boss;
  std::string style; ///< as in the bot's settings
  std::string weapon;
  std::uint64_t seed = 1;
  /// From 0 to 1: picks the floor tile on which the hero is put, of all in the room.
  std::optional<float> tile;
};

struct Duel {
  bool won = false; ///< in one life
  float seconds = 0;
  float damage = 0;
  std::set<std::string> attacks; ///< the Demon's states, and Cerberus's events
  std::string problems;
};

/// One fight on Normal, with a quarter of a second's delay in the bot's eyes.
Duel fight(const Bout& bout);

/// The whole campaign likewise, with one weapon from the start.
Playthrough playWith(const std::string& style, const std::string& weapon, std::uint64_t seed,
                     const std::string& difficulty = "normal");

} // namespace kata::bot
