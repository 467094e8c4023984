#pragma once

#include "settings.hpp"

namespace kata::cerberus {

struct Corpse {
  Ticks age = 0;
  Vec2 at;
};
KATA_STRUCT(Corpse, (age, at));

/// A dead hound burns down to its bones as a thing apart, so that the room need not wait for it.
class Corpses {
public:
  Corpses(Context& game, const Settings& settings);

  void lay(Entity room, Vec2 at);
  void burn();

private:
  /// False once it has burnt out.
  bool burn(Entity entity, Corpse& corpse);

  Bus& bus_;
  const Settings& settings_;
  std::map<Entity, Corpse> burning_;
};

} // namespace kata::cerberus
