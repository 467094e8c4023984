#pragma once

#include <kata/time.hpp>

#include <filesystem>
#include <iosfwd>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace kata::tool {
class Session;
} // namespace kata::tool

namespace kata::bot {

struct Terms {
  std::uint64_t seed = 1;
  std::vector<std::string> without; ///< plugins
  std::string settings;             ///< YAML, by plugin
  bool withLampad = false;          ///< the outside plugin of tests/released
  std::string room;                 ///< to start in, with no title screen
  std::filesystem::path userFolder; ///< whose saved game the title screen offers to go on with
};

struct RoomScore {
  std::string roomId;
  Ticks fighting = 0; ///< while it was not clear
  float damage = 0;
  int deaths = 0;
  int gold = 0; ///< found there
};

struct Playthrough {
  bool finished = false; ///< it went from the title screen to the credits
  Ticks ticks = 0;
  std::vector<RoomScore> rooms; ///< in the order first entered
  std::set<std::string> missedRooms;
  /// How often the bot did each thing, as in "dashed", "struck with bow" or "bought freezeBomb".
  std::map<std::string, int> deeds;
  int goldSpent = 0;
  std::set<std::string> published; ///< the names of all events that came from the bot
  std::string problems;            ///< warnings and errors; the bot's own say where it was stuck

  int deaths() const;
  float damage() const;
};

/// Loads the shipped game with the bot in it, or throws what the session wrote to `terminal`.
void load(tool::Session& session, const Terms& terms, const std::ostringstream& terminal);

/// Plays the shipped game, headless, until the credits, an error or the bot is stuck.
Playthrough play(const Terms& terms);

} // namespace kata::bot
