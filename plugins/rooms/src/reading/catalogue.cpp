#include "reading/catalogue.hpp"

#include <kata/format.hpp>
#include <kata/providers.hpp>
#include <kata/schema.hpp>

namespace kata::rooms {

Catalogue::Catalogue(Context& game, const RoomReader& reader) : game_(game), reader_(reader) {
  game.memory.transient("defined", defined_);
}

void Catalogue::load() {
  describeFolder<Room>(game_, "rooms");
  for (const std::string& id : game_.content.ids("rooms")) {
    const Node document = game_.content.document("rooms/" + id + ".yaml");
    // A malformed file has been reported, and is still a room that exits may name.
    rooms_[id] = document.raw() != nullptr ? reader_.read(id, document) : Room{};
  }
  for (const auto& [id, room] : rooms_)
    for (const Exit& exit : room.exits) checkExit(exit);
}

void Catalogue::checkKnown(Name id, Node where, std::string_view what) const {
  if (!id || rooms_.contains(id) || providerOf(game_.bus, "rooms", id.text()) != nullptr) return;
  game_.problems.error(where, fmt::format("{} '{}', but there is no rooms/{}.yaml", what, id, id),
                       rooms_.empty() ? "add a room to the game's content, and name it in the game "
                                        "manifest with `rooms: {start: ID}`"
                                      : suggest(id.text(), ids()));
}

void Catalogue::checkExit(const Exit& exit) const {
  checkKnown(exit.to, exit.source.at("to"), "the exit leads to");
  const auto found = rooms_.find(exit.to);
  if (found == rooms_.end()) return;
  const Room& beyond = found->second;
  if (!beyond.source || beyond.entryPoint(exit.entry) != nullptr) return;
  if (beyond.entryPoints.empty()) {
    game_.problems.error(exit.source.at("to"),
                         fmt::format("the room '{}' has no entry point to arrive at", exit.to),
                         "give that room `entryPoints: [{id: start, x: 1, y: 1}]`");
  } else {
    game_.problems.error(exit.source.at("entry"),
                         fmt::format("the room '{}' has no entry point '{}'", exit.to, exit.entry),
                         suggest(exit.entry.text(), idsOf(beyond.entryPoints)));
  }
}

void Catalogue::define(const DefineRoom& request) {
  if (!request.roomId || request.room.json.empty()) {
    game_.log.warning("defineRoom needs a roomId and a room");
    return;
  }
  const std::string json = request.room.json.str();
  if (readDefined(request.roomId, json)) {
    defined_[request.roomId] = json;
  } else {
    game_.log.warning(
        fmt::format("the room '{}' has mistakes, and is not defined", request.roomId));
  }
}

bool Catalogue::readDefined(Name id, const std::string& json) {
  const Node document = game_.content.parse(Data{json});
  if (document.raw() == nullptr) return false;
  const int before = game_.problems.errors();
  Room room = reader_.read(id, document);
  if (game_.problems.errors() != before) return false;
  rooms_[id] = std::move(room);
  read_.insert(id);
  return true;
}

const Room* Catalogue::find(Name id) {
  if (const auto defined = defined_.find(id); defined != defined_.end() && !read_.contains(id))
    readDefined(id, defined->second);
  const auto found = rooms_.find(id);
  return found == rooms_.end() ? nullptr : &found->second;
}

} // namespace kata::rooms
