#pragma once

#include "session/session.hpp"

namespace kata::test {

/// Mashes keys from a seed. Keys alone would rarely get past a first room, so it also cheats: it
/// jumps to enemies and prompts, wounds things, turns invulnerable and takes items.
class RandomPlayer {
public:
  /// Make it after the session is loaded.
  RandomPlayer(tool::Session& session, std::uint64_t seed);

  /// Queues the input for one tick.
  void play();
  /// Every room of the game, shuffled.
  std::vector<Name> tour();
  /// These close whatever is open, by starting a game, or go on with the one in hand.
  void startIn(Name room);
  void travelTo(Name room);

private:
  void pressKeys();
  void cheat(Entity player);
  bool onceIn(float seconds) { return random_.chance(tickSeconds / seconds); }
  template <class Range>
  decltype(auto) oneOf(const Range& range) {
    return range[static_cast<std::size_t>(random_.below(static_cast<int>(range.size())))];
  }

  tool::Session& session_;
  Bus& bus_;
  Random random_;
  std::vector<Name> items_;
};

/// The plugins that are running and may be reloaded.
std::set<std::string> reloadable(const kernel::Kernel& kernel);

} // namespace kata::test
