#include "play_queue.hpp"

#include <kata/definitions.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/game.hpp>
#include <kata/events/input.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>

namespace kata::narrative {

// Another plugin's pause is no sign of a menu: that plugin may be waiting for this to finish.
bool isCovered(const Bus& bus) {
  return std::ranges::any_of(bus.all<ActionClaim>(), [](const ActionClaim& claim) {
    return claim.exclusive && claim.priority > dialoguePriority;
  });
}

PlayQueue::PlayQueue(Context& game, Name sort, Hooks hooks)
    : bus_(game.bus), sort_(sort), hooks_(std::move(hooks)) {
  game.memory.transient(sort.str() + "Queue", queue_);
  bus_.publishes<Pause, ControlLock, KeepAnimating>();
  bus_.reads<Player, ActionClaim>();

  const auto cancelAll = [this](const auto&) { cancel([](const Request&) { return true; }); };
  // One that is asked for together with the change of room plays in the new room.
  bus_.on<RoomEntered>([this](const RoomEntered&) {
    cancel([](const Request& it) { return !it.fresh || it.npc; });
  });
  bus_.onFirst<Settle>([this](const Settle&) {
    for (Request& request : queue_.requests) request.fresh = false;
  });
  bus_.on<GameStarted>(cancelAll);
  bus_.on<ShowTitle>(cancelAll);
  bus_.on<EntityDied>([this, cancelAll](const EntityDied& e) {
    if (bus_.get<Player>(e.entity)) cancelAll(e);
  });
  bus_.on<PluginStopped>([this](const PluginStopped& e) {
    cancel([&](const Request& it) { return it.asker == e.plugin; });
  });
}

void PlayQueue::add(Name id, Entity npc, bool modal) {
  queue_.requests.push_back({id, npc, modal, bus_.origin().publisher});
  if (queue_.requests.size() == 1) open();
}

void PlayQueue::finish(bool complete) {
  close();
  hooks_.answer(queue_.requests.front(), complete);
  queue_.requests.erase(queue_.requests.begin());
  if (current()) open();
}

void PlayQueue::stop(Name id, Entity npc) {
  cancel([&](const Request& it) { return it.id == id && (!npc || it.npc == npc); });
}

Name PlayQueue::id() const {
  return currentName(bus_, sort_.str() + "s", current()->id.text());
}

bool PlayQueue::keepPlaying() {
  const bool covered = isCovered(bus_);
  if (current()->modal && !covered)
    bus_.retain(KeepAnimating{scene(), sort_});
  else
    bus_.withdraw<KeepAnimating>(scene(), sort_);
  return !covered;
}

void PlayQueue::open() {
  queue_.scene = bus_.mint();
  if (current()->modal) {
    bus_.retain(Pause{scene(), sort_});
    bus_.retain(ControlLock{scene(), sort_});
  }
  hooks_.open();
}

void PlayQueue::close() {
  hooks_.close();
  bus_.remove(std::exchange(queue_.scene, {}));
}

void PlayQueue::cancel(const std::function<bool(const Request&)>& doomed) {
  const bool playing = current() && doomed(*current());
  if (playing) close();
  for (const Request& request : queue_.requests)
    if (doomed(request)) hooks_.answer(request, false);
  std::erase_if(queue_.requests, doomed);
  if (playing && current()) open();
}

} // namespace kata::narrative
