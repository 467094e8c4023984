#pragma once

#include <kata/describe.hpp>

#include <map>
#include <vector>

namespace kata::bot {

struct Attempt {
  int seed = 1;
  std::string weapon = "sword";
  std::string style = "dodge";
  int randomBoons = 0; ///< that it is given at the start
};

struct Outcome {
  int seed = 0;
  std::string weapon;
  std::string style;
  bool ended = false; ///< and was not stuck
  bool won = false;
  int depth = 0;
  int seconds = 0;
  std::string last;                    ///< the boss, or else the region, in which it ended
  std::map<std::string, float> damage; ///< taken, by those
  std::map<std::string, int> fought;   ///< seconds, likewise
  std::map<std::string, int> boons;    ///< the depth at which each was taken
  std::string problems;
};
KATA_STRUCT(Outcome, (seed, weapon, style, ended, won, depth, seconds, last, damage, fought, boons,
                      problems));

/// Plays one run with every deed done, and climbs out if it wins.
Outcome descend(const Attempt& attempt);

} // namespace kata::bot
