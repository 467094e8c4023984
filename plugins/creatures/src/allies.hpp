#pragma once

#include <kata/context.hpp>
#include <kata/events/spawning.hpp>
#include <kata/senses.hpp>

namespace kata::creatures {

struct Ally {
  Name kind;
  std::string with; ///< its spawn's, as JSON
  bool operator==(const Ally&) const = default;

  static constexpr std::array rules{mentions("kind", "kinds")};
};
KATA_STRUCT(Ally, (kind, with));

/// What is saved. An ally whose plugin is absent stays in it.
struct Progress {
  std::vector<Ally> allies;
};
KATA_STRUCT(Progress, (allies));

struct Companion {
  Ally ally;
  Entity metIn; ///< the room; none for one that a save brought back
};
KATA_STRUCT(Companion, (ally, metIn));

/// Keeps the player's followers through a save, but for those that were summoned. A room that
/// spawns one brings no other while the first still lives.
class Allies {
public:
  Allies(Context& game, const Senses& senses);

private:
  void join(Entity entity);
  void part(Entity entity, bool forGood);
  void bringBack();

  Bus& bus_;
  const Senses& senses_;
  Progress progress_;
  std::map<Entity, Companion> present_;
  std::map<Entity, Ally> spawned_; ///< in this tick, whatever they turn out to be
  bool due_ = false;               ///< some in the progress may have to be brought back
};

} // namespace kata::creatures
