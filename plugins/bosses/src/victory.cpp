#include "victory.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/spawning.hpp>

namespace kata::bosses {

Victory::Victory(Context& game, const Senses& senses) : bus_(game.bus), senses_(senses) {
  game.memory.transient("demonFell", demonFell_);
  bus_.publishes<SetFact>();
  bus_.reads<EntityKind>();
  bus_.on<RoomEntered>([this](const RoomEntered&) { demonFell_ = false; });
}

void Victory::slimeyBoyDied() {
  // A player who dies of the burst has not won: a retry brings the Demon back.
  const bool lost = senses_.player() && !senses_.alive(senses_.player());
  const bool fighting = std::ranges::any_of(bus_.all<EntityKind>(), [&](const EntityKind& one) {
    const Name kind = one.base ? one.base : one.kind;
    return kind == demonKind || (kind == slimeyBoyKind && senses_.alive(one.entity));
  });
  if (!demonFell_ || lost || fighting) return;
  demonFell_ = false;
  bus_.publish(SetFact{"defeated.demon"});
}

} // namespace kata::bosses
