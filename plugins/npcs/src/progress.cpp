#include "progress.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/rooms.hpp>

namespace kata::npcs {
namespace {

Name factOf(Name npcId) {
  return "completed." + npcId.str();
}

} // namespace

std::string_view refusal(const Definition& npc, Availability availability) {
  if (availability == Availability::AVAILABLE) return {};
  return availability == Availability::USED_UP ? npc.completedMessage : npc.unavailableMessage;
}

Progress::Progress(Context& game) : bus_(game.bus), conditions_(game.bus) {
  bus_.publishes<Fact>();
  bus_.reads<CurrentRoom, RoomHold>();
  game.memory.saved(saved_);
  game.memory.transient("retainedFacts", retained_);
}

void Progress::beginGame() {
  std::ranges::sort(saved_.completed);
  for (const Name id : retained_.completed)
    if (!std::ranges::binary_search(saved_.completed, id)) bus_.withdraw<Fact>(factOf(id));
  for (const Name id : saved_.completed) bus_.retain(Fact{factOf(id)});
  retained_ = saved_;
}

void Progress::complete(Name npcId) {
  std::vector<Name>& ids = saved_.completed;
  if (std::ranges::binary_search(ids, npcId)) return;
  ids.insert(std::ranges::upper_bound(ids, npcId), npcId);
  bus_.retain(Fact{factOf(npcId)});
  retained_ = saved_;
}

// A story may also set the fact itself; and this plugin's own is not readable until the next round.
bool Progress::completed(Name npcId) const {
  return std::ranges::binary_search(saved_.completed, npcId) || conditions_.isFact(factOf(npcId));
}

bool Progress::roomIsClear() const {
  const CurrentRoom* room = bus_.all<CurrentRoom>().first();
  return (room == nullptr || room->cleared) && bus_.all<RoomHold>().empty();
}

Availability Progress::availability(const Definition& npc) const {
  if (npc.once && completed(npc.id)) return Availability::USED_UP;
  const bool met =
      (!npc.requiresRoomCleared || roomIsClear()) && conditions_.hold(npc.when) &&
      std::ranges::all_of(npc.requiresCompleted, [this](Name id) { return completed(id); });
  return met ? Availability::AVAILABLE : Availability::UNMET;
}

} // namespace kata::npcs
