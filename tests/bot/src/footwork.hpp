#pragma once

#include "dangers.hpp"

namespace kata::bot {

/// What slows the hero for the next moments.
struct Burden {
  float seconds = 0;
  float mobility = 1;
};

struct Move {
  Vec2 way; ///< one of eight directions, or none
  bool dash = false;
  float risk = 0; ///< in blows
};

/// Tries standing, walking and dashing each way, for a moment or for longer, and returns the start
/// of the safest. Of the safe, it is the one that comes nearest to `toward`.
Move chooseMove(const View& view, const Dangers& dangers, const FootworkSettings& settings,
                Vec2 toward, Burden burden, bool mayDash);

} // namespace kata::bot
