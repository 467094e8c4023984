#pragma once

#include "fight/clearing.hpp"
#include "fight/spawns.hpp"
#include "scenery/scenery.hpp"
#include "settings.hpp"

namespace kata::rooms {

struct Reserve {
  std::vector<Arrival> coming; ///< by wave
  std::vector<Entity> marks;   ///< one for each of the first so many
  Ticks left = 0;
};
KATA_STRUCT(Reserve, (coming, marks, left));

/// Brings a room's enemies, each wave when the one before has fallen. Later waves are foretold by
/// marks on the floor.
class Waves {
public:
  Waves(Context& game, const WaveSettings& settings, Spawns& spawns, Clearing& clearing,
        Scenery& scenery);

  /// Spawns wave 1, and returns how many enemies all the waves hold.
  int begin(const Room& room, Entity parent);
  void forget() { state_ = {}; }
  bool remain() const { return !state_.coming.empty(); }
  /// Marks where the next wave will appear. The marks hold the room until it has.
  void foretell(Entity parent);
  /// One tick of world time.
  void advance(Entity parent);

private:
  Bus& bus_;
  const WaveSettings& settings_;
  Spawns& spawns_;
  Clearing& clearing_;
  Scenery& scenery_;
  Reserve state_;
};

} // namespace kata::rooms
