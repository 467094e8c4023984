#pragma once

#include "session/session.hpp"

#include <kata/events/input.hpp>
#include <kata/testing.hpp>

namespace kata::test {

/// False if any plugin has stopped, or the player has died.
bool goesOn(tool::Session& session);

/// The whole shipped game, headless, in a square room of pillars and short walls. The player runs
/// laps near the middle, and is hurt but never dies. Every such battle goes the same way.
class Battle {
public:
  /// Loads it, with the plugins of `mods`. Enemies are of these kinds in turn, on tiles chosen at
  /// random.
  Battle(int side, int enemies, std::vector<Name> kinds, const TestSetup& mods = {});

  void start();
  void tick();
  int side() const { return side_; }
  bool isWall(int x, int y) const;

  tool::Session session;

private:
  std::string room() const;

  int side_;
  int enemies_;
  std::vector<Name> kinds_;
};

} // namespace kata::test
