#include "visits.hpp"

#include <kata/format.hpp>

#include <utility>

namespace kata::rooms {

Visits::Visits(Context& game, const Settings& settings, const ScriptedEvents& scripted,
               AllRooms& allRooms, const Decor& decor)
    : game_(game), bus_(game.bus), settings_(settings), scripted_(scripted), allRooms_(allRooms),
      conditions_(game.bus), scenery_(game.bus, decor, conditions_),
      spawns_(game, conditions_, settings.playerKind),
      clearing_(game, progress_, allRooms, conditions_, scripted),
      waves_(game, settings.waves, spawns_, clearing_, scenery_),
      exits_(game, settings.exits, conditions_, allRooms, scenery_), known_(game, allRooms),
      fade_(game, settings.fade) {
  bus_.reads<RoomHold>();
  game.memory.transient("visit", visit_);
  game.memory.saved(progress_);
  bus_.on<PostponeEvent>([this](const PostponeEvent& e) {
    const Postponed event{e.roomId, e.place.str(), e.event.json.str(), e.author};
    if (!List<Postponed>(progress_.postponed).contains(event)) progress_.postponed.push_back(event);
  });
  bus_.on<PluginInfo>([this](const PluginInfo&) { visit_.owing = true; });
}

void Visits::beginGame(Name roomId) {
  spawns_.removePlayer();
  if (visit_.room) bus_.remove(visit_.room);
  visit_ = {};
  exits_.forget();
  known_.showAll(progress_);
  clearing_.beginGame();
  const Room* named = allRooms_.find(roomId);
  const bool resumes = roomId && (named ? named->id : roomId) == progress_.roomId;
  const EnterRoom saved{roomId, resumes ? progress_.entry : Name()};
  EnterRoom lost = resumes ? EnterRoom{progress_.lostRoomId, progress_.lostEntry} : EnterRoom{};
  if (exists(lost)) {
    enter(std::exchange(lost, {}));
  } else if (roomId) {
    enter(saved);
    if (resumes && !lost.roomId && !exists(saved)) lost = saved;
  }
  if (!visit_.room) enter({settings_.start});
  progress_.lostRoomId = lost.roomId;
  progress_.lostEntry = lost.entry;
}

bool Visits::exists(const EnterRoom& place) {
  const Room* room = allRooms_.find(place.roomId);
  return room && (!place.entry || room->entryPoint(place.entry));
}

void Visits::roomChanged(Name roomId) {
  if (roomId)
    known_.show(roomId, progress_);
  else
    known_.showAll(progress_);
}

void Visits::enter(const EnterRoom& request) {
  if (visit_.arriving) {
    visit_.waiting.push_back(request);
  } else if (const Room* room = destination(request)) {
    swapTo(*room, request.entry);
  }
}

void Visits::restart() {
  if (visit_.roomId && visit_.waiting.empty()) enter({visit_.roomId, visit_.entry});
}

const Room* Visits::destination(const EnterRoom& request) {
  const Room* room = allRooms_.find(request.roomId);
  if (room == nullptr) {
    game_.log.warning(fmt::format("cannot enter the unknown room '{}': {}", request.roomId,
                                  suggest(request.roomId.text(), allRooms_.ids())));
  } else if (request.entry && room->entryPoint(request.entry) == nullptr) {
    game_.log.warning(fmt::format("the room '{}' has no entry point '{}', so its first is used: {}",
                                  room->id, request.entry,
                                  suggest(request.entry.text(), idsOf(room->entryPoints))));
  }
  return room;
}

void Visits::swapTo(const Room& room, Name entry) {
  if (visit_.room) bus_.remove(visit_.room);
  exits_.forget();
  waves_.forget();
  clearing_.forget();
  clearing_.showPassedRooms();
  const Placed* point = room.entryPoint(entry);
  if (point == nullptr) point = room.entryPoint({});
  visit_ = {.room = bus_.mint(),
            .roomId = room.id,
            .title = room.title,
            .entry = point != nullptr ? point->id : Name(),
            .arriving = true};
  if (std::exchange(progress_.roomId, room.id) != room.id) progress_.lostRoomId = {};
  progress_.entry = visit_.entry;
  announce();
  known_.visit(room.id, progress_);
  scenery_.lay(room, visit_.room);
  bus_.publish(RoomEntered{room.id, visit_.room, visit_.entry});
  fade_.begin();
}

void Visits::arrive(const RoomEntered& entered) {
  if (entered.room != visit_.room || std::exchange(visit_.filled, true)) return;
  const Room* room = allRooms_.find(visit_.roomId);
  if (!room || !fill(*room)) welcome();
}

void Visits::welcome() {
  if (!visit_.filled || !std::exchange(visit_.arriving, false)) return;
  if (const Room* room = allRooms_.find(visit_.roomId))
    for (const Node event : room->onEnter) scripted_.publish(event);
  for (const EnterRoom& request : std::exchange(visit_.waiting, {})) enter(request);
}

bool Visits::fill(const Room& room) {
  visit_.props = scenery_.build(room, visit_.room);
  exits_.build(room, visit_.room);
  const Placed* point = room.entryPoint(visit_.entry);
  const bool newPlayer = point && spawns_.placePlayer(xy(*point));
  const int enemies = waves_.begin(room, visit_.room);
  spawns_.spawnFixtures(room, visit_.room);
  spawns_.spawnNpcs(room, visit_.room);
  spawns_.spawnItems(room, visit_.room);
  exits_.show(enemies == 0);
  return newPlayer;
}

void Visits::interact(const Interact& interaction) {
  const bool clear = visit_.clear && bus_.all<RoomHold>().empty();
  if (const auto request = exits_.use(interaction, clear)) bus_.publish(*request);
}

void Visits::think() {
  if (!visit_.room || visit_.arriving || !bus_.exists(visit_.room)) return;
  waves_.advance(visit_.room);
  if (const Room* room = allRooms_.find(visit_.roomId))
    scenery_.follow(*room, visit_.room, visit_.props);
  if (spawns_.playerIsDead()) return;
  visit_.owing = visit_.owing && publishPostponed();
  if (!visit_.owing) fireTrigger();
}

/// The first of this room's that need wait no longer. False if there is none.
bool Visits::publishPostponed() {
  for (auto it = progress_.postponed.begin(); it != progress_.postponed.end(); ++it) {
    if (it->roomId != visit_.roomId) continue;
    if (!scripted_.publishPostponed(game_.content.parse({it->event}), it->author)) continue;
    progress_.postponed.erase(it);
    return true;
  }
  return false;
}

// One a tick of world time, so that a cutscene which one starts is over before the next is tested.
void Visits::fireTrigger() {
  const Room* room = allRooms_.find(visit_.roomId);
  if (room == nullptr) return;
  for (int i = 0; i < std::ssize(room->triggers); ++i) {
    const Trigger& trigger = room->triggers[i];
    if (List<int>(visit_.fired).contains(i) || (trigger.requiresClear && !visit_.clear) ||
        !conditions_.letPass(trigger.when))
      continue;
    visit_.fired.push_back(i);
    for (const Node event : trigger.publish) scripted_.publish(event);
    return;
  }
}

void Visits::settle() {
  fade_.tick();
  welcome(); // the plugin of the player's kind may never answer
  if (!visit_.room || visit_.arriving || !bus_.exists(visit_.room)) return;
  const bool held = !bus_.all<RoomHold>().empty();
  if (held && visit_.clear) {
    visit_.clear = false;
    announce();
  } else if (!held && waves_.remain()) {
    waves_.foretell(visit_.room);
  } else if (!held && !visit_.clear && !spawns_.playerIsDead()) {
    visit_.clear = true;
    announce();
    bus_.publish(RoomCleared{visit_.roomId, clearing_.earned()});
    if (const Room* room = allRooms_.find(visit_.roomId)) clearing_.conclude(*room);
    known_.show(visit_.roomId, progress_);
  }
  exits_.show(visit_.clear);
}

void Visits::announce() {
  bus_.retain(CurrentRoom{visit_.room, visit_.roomId, visit_.title, visit_.clear});
}

} // namespace kata::rooms
