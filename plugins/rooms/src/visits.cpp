#include "visits.hpp"

#include <kata/definitions.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/waits.hpp>
#include <kata/format.hpp>

#include <utility>

namespace kata::rooms {

Visits::Visits(Context& game, const Settings& settings, const ScriptedEvents& scripted,
               AllRooms& allRooms, const Decor& decor)
    : game_(game), bus_(game.bus), settings_(settings), scripted_(scripted), allRooms_(allRooms),
      traits_(ActiveTraits::of(game)), conditions_(game.bus),
      scenery_(game.bus, decor, conditions_), spawns_(game, conditions_, settings.playerKind),
      clearing_(game, progress_, allRooms, conditions_, scripted),
      waves_(game, settings.waves, spawns_, clearing_, scenery_),
      exits_(game, settings.exits, conditions_, allRooms, scenery_), known_(game, allRooms),
      generated_(game, progress_, allRooms, known_), fade_(game, settings.fade), grace_(game) {
  traits_.ofRooms = true;
  bus_.reads<RoomHold>();
  game.memory.transient("visit", visit_);
  game.memory.saved(progress_);
  bus_.on<PostponeEvent>([this](const PostponeEvent& e) {
    const Postponed event{e.roomId, e.place.str(), e.event.json.str(), e.author};
    if (!List<Postponed>(progress_.postponed).contains(event)) progress_.postponed.push_back(event);
  });
  bus_.on<ContentChanged>([this](const ContentChanged& e) {
    if (e.paths.contains(fmt::format("rooms/{}.yaml", visit_.roomId)) &&
        allRooms_.hasFile(visit_.roomId) && !spawns_.playerIsDead())
      restart();
  });
  bus_.on<ExplainWaits>([this](const ExplainWaits&) { exits_.explain(visit_.clear); });
  bus_.on<PluginInfo>([this](const PluginInfo&) { visit_.owing = true; });
}

void Visits::beginGame(Name roomId) {
  grantTraits(0);
  spawns_.removePlayer();
  if (visit_.room) bus_.remove(visit_.room);
  visit_ = {};
  exits_.forget();
  generated_.beginGame();
  known_.showAll(progress_);
  clearing_.beginGame();
  const Room* named = allRooms_.find(roomId);
  const bool resumes =
      roomId && (named ? named->id : currentName(bus_, "rooms", roomId.text())) == progress_.roomId;
  open({.saved = {roomId, resumes ? progress_.entry : Name()},
        .lost = resumes ? EnterRoom{progress_.lostRoomId, progress_.lostEntry} : EnterRoom{},
        .resumes = resumes});
}

/// It is called again after each room that it asks for, until it has one or has asked for all.
void Visits::open(Opening opening) {
  const auto asks = [&](Name roomId) {
    if (List<Name>(opening.asked).contains(roomId) || !generated_.ask(roomId, opening.resumes))
      return false;
    opening.asked.push_back(roomId);
    visit_.opening = opening;
    return true;
  };
  const EnterRoom saved = opening.saved;
  EnterRoom lost = opening.lost;
  if (asks(lost.roomId)) return;
  if (exists(lost)) {
    go(std::exchange(lost, {}));
  } else {
    if (asks(saved.roomId) || (!allRooms_.find(saved.roomId) && asks(settings_.start))) return;
    if (saved.roomId) go(saved);
    if (opening.resumes && !lost.roomId && !exists(saved)) lost = saved;
  }
  visit_.resumed = opening.resumes && visit_.room;
  if (!visit_.room) go({settings_.start});
  if (!visit_.room && generated_.providerOf(settings_.start))
    bus_.publish(ShowStatus{settings_.missingRoom.stay});
  progress_.lostRoomId = lost.roomId;
  progress_.lostEntry = lost.entry;
}

// A generated room need not have the same entry points each time.
bool Visits::exists(const EnterRoom& place) {
  const Room* room = allRooms_.find(place.roomId);
  return room && (!place.entry || room->entryPoint(place.entry) || generated_.providerOf(room->id));
}

void Visits::roomsChanged() {
  known_.showAll(progress_);
}

void Visits::define(const DefineRoom& request) {
  generated_.define(request);
  if (allRooms_.find(request.roomId)) known_.show(request.roomId, progress_);
  if (request.roomId == generated_.awaited()) stopWaiting();
}

void Visits::enter(const EnterRoom& request) {
  // Each takes rounds of its own, and the kernel takes too many rounds for a flood.
  constexpr std::size_t mostWaiting = 16;
  if (visit_.waiting.size() >= mostWaiting)
    visit_.waiting.back() = request;
  else if (visit_.arriving || generated_.awaited())
    visit_.waiting.push_back(request);
  else if (generated_.ask(request.roomId, false))
    visit_.next = request;
  else
    go(request);
}

void Visits::stopWaiting() {
  if (!generated_.awaited()) return;
  generated_.stopWaiting();
  const std::vector<EnterRoom> waiting = std::exchange(visit_.waiting, {});
  if (auto opening = std::exchange(visit_.opening, {}))
    open(std::move(*opening));
  else
    go(std::exchange(visit_.next, {}));
  for (const EnterRoom& request : waiting) enter(request);
}

void Visits::go(const EnterRoom& request) {
  if (const Room* room = destination(request)) return swapTo(*room, request.entry);
  const PluginInfo* provider = generated_.providerOf(request.roomId);
  if (!provider || !visit_.room) return;
  if (!generated_.strands(visit_.roomId, provider->tag) || !returnToStart())
    bus_.publish(ShowStatus{settings_.missingRoom.stay});
}

/// A generated room may have no way out but what its provider would have done next.
void Visits::leaveIfDeserted() {
  const PluginInfo* provider = generated_.providerOf(visit_.roomId);
  if (provider && provider->status == PluginStatus::STOPPED &&
      generated_.strands(visit_.roomId, provider->tag))
    returnToStart();
}

// The place is kept as a lost one, so that the save leads back to it once its provider works.
bool Visits::returnToStart() {
  const Room* start = generated_.toEnter(settings_.start);
  if (!start || start->id == visit_.roomId || spawns_.playerIsDead()) return false;
  const EnterRoom left{visit_.roomId, visit_.entry};
  swapTo(*start, {});
  progress_.lostRoomId = left.roomId;
  progress_.lostEntry = left.entry;
  bus_.publish(ShowStatus{settings_.missingRoom.return_});
  return true;
}

// A fresh room is not asked for again, since this is the same visit.
void Visits::restart() {
  if (!visit_.roomId || !visit_.waiting.empty() || generated_.awaited()) return;
  if (const Room* room = visit_.arriving ? nullptr : allRooms_.find(visit_.roomId))
    swapTo(*room, visit_.entry);
  else
    enter({visit_.roomId, visit_.entry});
}

const Room* Visits::destination(const EnterRoom& request) {
  const Room* room = generated_.toEnter(request.roomId);
  if (const PluginInfo* provider = room ? nullptr : generated_.providerOf(request.roomId)) {
    game_.log.warning(
        fmt::format("cannot enter the room '{}': its provider {} {}", request.roomId, provider->tag,
                    provider->status == PluginStatus::ON
                        ? "has not answered roomWanted with a defineRoom that has no mistakes"
                        : "is not running; switch it on, or mend what stopped it"));
  } else if (room == nullptr) {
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
  grantTraits(0);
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
  const bool stays = std::exchange(progress_.roomId, room.id) == room.id;
  if (!stays) progress_.lostRoomId = {};
  progress_.entry = visit_.entry;
  announce();
  known_.visit(room.id, stays, progress_);
  scenery_.lay(room, visit_.room);
  bus_.publish(RoomEntered{room.id, visit_.room, visit_.entry});
  fade_.begin();
}

void Visits::arrive(const RoomEntered& entered) {
  if (entered.room != visit_.room || std::exchange(visit_.filled, true)) return;
  const Room* room = allRooms_.find(visit_.roomId);
  if (room) generated_.arrive(*room, visit_.resumed);
  if (!room || !fill(*room)) welcome();
}

void Visits::welcome() {
  if (!visit_.filled || !std::exchange(visit_.arriving, false)) return;
  visit_.bearer = spawns_.livingPlayer();
  grantTraits(1);
  if (const Room* room = allRooms_.find(visit_.roomId)) {
    grace_.begin(visit_.bearer, room->grace);
    for (const Node event : room->onEnter) scripted_.publish(event);
  }
  for (const EnterRoom& request : std::exchange(visit_.waiting, {})) enter(request);
}

bool Visits::fill(const Room& room) {
  visit_.props = scenery_.build(room, visit_.room);
  exits_.build(room, visit_.room);
  const Placed* point = room.entryPoint(visit_.entry);
  const bool newPlayer = point && spawns_.placePlayer(xy(*point));
  const int enemies = waves_.begin(room, visit_.room);
  if (visit_.resumed) known_.showAll(progress_); // an old save has just been brought up to date
  spawns_.spawnFixtures(room, visit_.room);
  spawns_.spawnNpcs(room, visit_.room);
  spawns_.spawnItems(room, visit_.room);
  exits_.show(enemies == 0, false);
  return newPlayer;
}

void Visits::interact(const Interact& interaction) {
  const bool clear = visit_.clear && bus_.all<RoomHold>().empty();
  if (const auto request = exits_.use(interaction, clear)) bus_.publish(*request);
}

void Visits::think() {
  grace_.advance();
  if (!visit_.room || visit_.arriving || !bus_.exists(visit_.room)) return;
  waves_.advance(visit_.room);
  if (const Room* room = allRooms_.find(visit_.roomId))
    scenery_.follow(*room, visit_.room, visit_.props);
  if (spawns_.playerIsDead()) return;
  visit_.owing = visit_.owing && publishPostponed();
  grantTraits(1); // a reload may have given it its first
  if (!visit_.owing) traits_.poll();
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

void Visits::grantTraits(int count) {
  if (visit_.roomId && (!visit_.bearer || bus_.exists(visit_.bearer)))
    traits_.grant(visit_.bearer, traitsOfRoom(visit_.roomId), count);
}

void Visits::settle() {
  fade_.tick();
  stopWaiting(); // a room's provider may never answer
  welcome();     // nor may the plugin of the player's kind
  if (visit_.room && !visit_.arriving && !generated_.awaited()) leaveIfDeserted();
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
