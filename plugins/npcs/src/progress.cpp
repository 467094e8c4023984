#include "progress.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/rooms.hpp>

namespace kata::npcs {
namespace {

Name factOf(Name npcId) {
  return "completed." + npcId.str();
}

} // namespace

std::string Progress::refusal(const Definition& npc, Availability availability) const {
  if (availability == Availability::AVAILABLE) return {};
  return conditions_.filled(availability == Availability::USED_UP ? npc.completedMessage
                                                                  : npc.unavailableMessage);
}

Progress::Progress(Context& game) : bus_(game.bus), conditions_(game.bus) {
  bus_.publishes<Fact>();
  bus_.reads<CurrentRoom, RoomHold>();
  game.memory.saved(saved_);
  game.memory.transient("retainedFacts", retained_);
}

void Progress::beginGame() {
  std::ranges::sort(saved_.completed);
  retainFacts(saved_);
}

void Progress::forgetSkipped() {
  retainFacts(saved_);
}

void Progress::retainFacts(Completed wanted) {
  for (const Name id : retained_.completed)
    if (!std::ranges::binary_search(wanted.completed, id)) bus_.withdraw<Fact>(factOf(id));
  for (const Name id : wanted.completed) bus_.retain(Fact{factOf(id)});
  retained_ = std::move(wanted);
}

void Progress::complete(Name npcId, bool whole) {
  const auto addTo = [npcId](std::vector<Name>& ids) {
    if (!std::ranges::binary_search(ids, npcId))
      ids.insert(std::ranges::upper_bound(ids, npcId), npcId);
  };
  if (whole) {
    addTo(saved_.completed);
    forgetSteps(npcId);
  }
  addTo(retained_.completed);
  bus_.retain(
      Fact{.tag = factOf(npcId), .standsIn = !std::ranges::binary_search(saved_.completed, npcId)});
}

void Progress::forgetSteps(Name npcId) {
  std::erase(saved_.heard, npcId);
  std::erase(saved_.watched, npcId);
}

// A story may also set the fact itself; and this plugin's own is not readable until the next round.
bool Progress::completed(Name npcId) const {
  return std::ranges::binary_search(retained_.completed, npcId) ||
         conditions_.isFact(factOf(npcId));
}

bool Progress::isUntold(const Definition& npc, const std::string& news) const {
  const auto told = saved_.told.find(npc.id);
  return (told == saved_.told.end() || std::ranges::count(told->second, news) == 0) &&
         conditions_.areEarned({news});
}

bool Progress::hasNews(const Definition& npc) const {
  return (!completed(npc.id) ||
          std::ranges::any_of(npc.news, [&](const auto& it) { return isUntold(npc, it); })) &&
         availability(npc) == Availability::AVAILABLE;
}

void Progress::noteNewsTold(const Definition& npc) {
  for (const std::string& news : npc.news)
    if (isUntold(npc, news)) saved_.told[npc.id].push_back(news);
}

bool Progress::roomIsClear() const {
  const CurrentRoom* room = bus_.all<CurrentRoom>().first();
  return (room == nullptr || room->cleared) && bus_.all<RoomHold>().empty();
}

Availability Progress::availability(const Definition& npc) const {
  const bool reopened = !npc.againWhen.empty() && conditions_.hold(npc.againWhen);
  if (npc.once && completed(npc.id) && !reopened) return Availability::USED_UP;
  const bool met =
      (!npc.requiresRoomCleared || roomIsClear()) && conditions_.hold(npc.when) &&
      std::ranges::all_of(npc.requiresCompleted, [this](Name id) { return completed(id); });
  return met ? Availability::AVAILABLE : Availability::UNMET;
}

} // namespace kata::npcs
