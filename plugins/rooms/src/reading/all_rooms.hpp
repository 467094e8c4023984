#pragma once

#include "reading/room_reader.hpp"

#include <memory>
#include <set>

namespace kata::rooms {

/// How long a room that a plugin has handed over is kept.
enum class Lifetime { RUN, PLAYTHROUGH, VISIT };
KATA_ENUM(Lifetime, (RUN, PLAYTHROUGH, VISIT));

struct DefinedRoom {
  std::string json; ///< which outlasts a reload
  Lifetime lifetime = Lifetime::RUN;
  bool entered = false;
};
KATA_STRUCT(DefinedRoom, (json, lifetime, entered));

/// Every room there is: those in content, and those that plugins hand over.
class AllRooms {
public:
  AllRooms(Context& game, const RoomReader& reader, const ScriptedEvents& scripted);

  /// Reads all rooms, and checks the ways between them.
  void load();
  /// Makes each exit name its room in full. It needs `currentName`.
  void link();
  /// A room with mistakes is reported, and changes nothing.
  void define(const DefineRoom& request, Lifetime lifetime);
  /// For a room that is not defined for the whole run.
  void drop(Name id);
  /// Its nodes then last until another is entered, though it be replaced or dropped.
  void markEntered(Name id);

  /// Null if there is none. Valid until a room is defined or dropped.
  const Room* find(Name id);
  const std::map<Name, Room>& rooms() const { return rooms_; }
  const std::map<Name, DefinedRoom>& defined() const { return defined_; }
  bool hasFile(Name id) const { return files_.contains(id); }
  std::vector<std::string> ids() const;

private:
  struct Nodes;

  void link(Room& room) const;
  void checkEntry(Name id, Node way) const;
  void checkGenerated(const Room& room) const;
  bool readDefined(Name id, const DefinedRoom& definition);

  Context& game_;
  const RoomReader& reader_;
  const ScriptedEvents& scripted_;
  std::map<Name, Room> rooms_;
  std::set<Name> files_;
  std::map<Name, DefinedRoom> defined_;
  std::map<Name, std::shared_ptr<const Nodes>> read_; ///< those of them that `rooms_` holds
  std::shared_ptr<const Nodes> entered_;
};

} // namespace kata::rooms
