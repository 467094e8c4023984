#pragma once

#include "settings.hpp"

#include <kata/variants.hpp>

namespace kata::cerberus {

struct Corpse {
  Ticks age = 0;
  Vec2 at;
  Variety variety;
};
KATA_STRUCT(Corpse, (age, at, variety));

/// A dead hound burns down to its bones as a thing apart, so that the room need not wait for it.
class Corpses {
public:
  Corpses(Context& game, Variants<Settings>& variants);

  void lay(Entity room, Vec2 at, const Variety& variety);
  void burn();

private:
  /// False once it has burnt out.
  bool burn(Entity entity, Corpse& corpse);

  Bus& bus_;
  Variants<Settings>& variants_;
  std::map<Entity, Corpse> burning_;
};

} // namespace kata::cerberus
