#pragma once

#include "run/build.hpp"

namespace kata::descent {

struct Scene {
  Vec2 prizeAt;
  Entity prize;
  std::string prizeLabel;
  std::vector<Entity> signs; ///< one over each door
};
KATA_STRUCT(Scene, (prizeAt, prize, prizeLabel, signs));

/// Makes each chamber as it is entered, hangs a sign over its doors, and lays out its prize.
class Chambers {
public:
  Chambers(Descent& descent, Build& build);

  void settle();
  bool areDoorsOpen() const;

private:
  void define(Name roomId);
  void enter(Name roomId);
  void noteCleared();
  void hangSigns();
  void offerPrize();
  void layOutPrize(const Promise& promise);
  void claim();
  Entity showIcon(const Icon& icon, Color color, Vec2 at, float lift);

  Descent& it_;
  Build& build_;
  Scene scene_;
};

} // namespace kata::descent
