#pragma once

#include <kata/traits.hpp>

namespace kata::facts {

/// The triggers under triggers/, which stand in no room. The player bears them, if there is one.
class StoryTriggers {
public:
  explicit StoryTriggers(Context& game);

  void load();

private:
  void bear(bool playing, Entity bearer);

  Context& game_;
  ActiveTraits& traits_;
  std::vector<Name> files_;
  bool playing_ = false;
  Entity bearer_;
};

} // namespace kata::facts
