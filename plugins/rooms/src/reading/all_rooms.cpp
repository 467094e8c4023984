#include "reading/all_rooms.hpp"

#include <kata/catalogue.hpp>
#include <kata/format.hpp>
#include <kata/parse.hpp>
#include <kata/schema.hpp>

namespace kata::rooms {

/// A defined room's document, and what has been compiled from it.
struct AllRooms::Nodes {
  Nodes(Context& game, const ScriptedEvents& compiler, Name id, const std::string& json)
      : scripted(compiler), text(game.bus, json, fmt::format("<room {}>", id), game.problems) {}
  ~Nodes() { scripted.forget(text.root()); }
  Nodes(const Nodes&) = delete;
  Nodes& operator=(const Nodes&) = delete;

  const ScriptedEvents& scripted;
  ParsedText text;
};

AllRooms::AllRooms(Context& game, const RoomReader& reader, const ScriptedEvents& scripted)
    : game_(game), reader_(reader), scripted_(scripted) {
  game.memory.transient("defined", defined_);
}

void AllRooms::load() {
  constexpr Category category{.id = "rooms",
                              .noun = "room",
                              .field = "roomId",
                              .remedy = "write rooms/{id}.yaml in a content folder (a game begins "
                                        "in the room of its manifest's `rooms: {start: ID}`)",
                              .provided = true};
  gatherFiles(game_, category, schemaOf(typeOf<Room>()), [this](const std::string& id, Node file) {
    files_.insert(id);
    const Room& room = rooms_[id] = file.raw() ? reader_.read(id, file) : Room{};
    ActiveTraits::of(game_).define(traitsOfRoom(id), room);
    for (const Node point : file["entryPoints"].items())
      kata::define(game_, "entryPoints", fmt::format("{}.{}", id, point["id"].text()), point["id"]);
    for (const Exit& exit : room.exits)
      game_.problems.mention("rooms", exit.source["to"], KATA_ERROR, exit.source);
  });
  onMention(game_, "rooms", [this](std::string_view id, Node way) { checkEntry(id, way); });
  onMention(game_, "events", [this](std::string_view event, Node fields) {
    if (event == identityOf<DefineRoom>.name)
      kata::define(game_, "rooms", fields["roomId"].text(), fields["roomId"]);
  });
}

void AllRooms::link() {
  for (auto& [id, room] : rooms_) link(room);
}

void AllRooms::link(Room& room) const {
  for (Exit& exit : room.exits) exit.to = currentName(game_.bus, "rooms", exit.to.text());
}

std::vector<std::string> AllRooms::ids() const {
  std::vector<std::string> ids;
  ids.reserve(rooms_.size());
  for (const auto& [id, room] : rooms_) ids.push_back(id.str());
  return ids;
}

/// `way` is an exit, or the fields of an event such as `enterRoom`.
void AllRooms::checkEntry(Name id, Node way) const {
  const auto found = rooms_.find(currentName(game_.bus, "rooms", id.text()));
  const bool exit = static_cast<bool>(way["to"]);
  const Node entry = way["entry"];
  if (found == rooms_.end() || (!exit && !entry)) return;
  const Room& beyond = found->second;
  if (!beyond.source || beyond.entryPoint(entry.text()) != nullptr) return;
  game_.problems.forgiving = !exit;
  if (beyond.entryPoints.empty())
    game_.problems.error(way.at("to"),
                         fmt::format("the room '{}' has no entry point to arrive at", id),
                         "give that room `entryPoints: [{id: start, x: 1, y: 1}]`");
  else
    game_.problems.error(entry,
                         fmt::format("the room '{}' has no entry point '{}'", id, entry.text()),
                         suggest(entry.text(), idsOf(beyond.entryPoints)));
  game_.problems.forgiving = false;
}

/// What a room needs so that the player can always be put into it, and can leave it.
void AllRooms::checkGenerated(const Room& room) const {
  if (room.entryPoints.empty())
    game_.problems.error(room.source, "a generated room has no entry point to arrive at",
                         "give it `entryPoints: [{id: start, x: 1, y: 1}]`");
  for (const Exit& exit : room.exits)
    if (exit.to != room.id && !defined_.contains(exit.to) && !rooms_.contains(exit.to))
      game_.problems.mention("rooms", exit.source["to"], KATA_ERROR, exit.source);
}

void AllRooms::define(const DefineRoom& request, Lifetime lifetime) {
  const Name id = request.roomId;
  DefinedRoom definition{request.room.json.str(), lifetime};
  if (!id || definition.json.empty())
    game_.log.warning("defineRoom needs a roomId and a room");
  else if (lifetime != Lifetime::RUN && hasFile(id))
    game_.log.warning(
        fmt::format("the room '{}' has a file, so it cannot be fresh: give it another id", id));
  else if (readDefined(id, definition))
    defined_[id] = std::move(definition);
  else
    game_.log.warning(fmt::format("the room '{}' has mistakes, and is not defined", id));
}

bool AllRooms::readDefined(Name id, const DefinedRoom& definition) {
  auto nodes = std::make_shared<const Nodes>(game_, scripted_, id, definition.json);
  if (nodes->text.root().raw() == nullptr) return false;
  const int before = game_.problems.errors();
  Room room = reader_.read(id, nodes->text.root());
  link(room);
  if (definition.lifetime != Lifetime::RUN && !definition.entered) checkGenerated(room);
  ActiveTraits& traits = ActiveTraits::of(game_);
  traits.define("trial", room); // what has mistakes must replace nothing
  traits.forget("trial");
  if (game_.problems.errors() != before) return false;
  traits.define(traitsOfRoom(id), room);
  rooms_[id] = std::move(room);
  read_[id] = std::move(nodes);
  return true;
}

void AllRooms::drop(Name id) {
  defined_.erase(id);
  if (read_.erase(id) == 0) return;
  rooms_.erase(id);
  ActiveTraits::of(game_).forget(traitsOfRoom(id));
}

void AllRooms::markEntered(Name id) {
  if (const auto found = defined_.find(id); found != defined_.end()) found->second.entered = true;
  const auto nodes = read_.find(id);
  entered_ = nodes == read_.end() ? nullptr : nodes->second;
}

const Room* AllRooms::find(Name id) {
  if (const auto defined = defined_.find(id); defined != defined_.end() && !read_.contains(id))
    readDefined(id, defined->second);
  auto found = rooms_.find(id);
  if (found == rooms_.end() && id) found = rooms_.find(currentName(game_.bus, "rooms", id.text()));
  return found == rooms_.end() ? nullptr : &found->second;
}

} // namespace kata::rooms
