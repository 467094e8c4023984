#pragma once

#include "reading/room_reader.hpp"

#include <set>

namespace kata::rooms {

/// Every room there is: those in content, and those that plugins hand over.
class AllRooms {
public:
  AllRooms(Context& game, const RoomReader& reader);

  /// Reads all rooms, and checks the ways between them.
  void load();
  /// Makes each exit name its room in full. It needs `currentName`.
  void link();
  /// A room with mistakes is reported, and changes nothing.
  void define(const DefineRoom& request);

  /// Null if there is none. Valid until a room is defined.
  const Room* find(Name id);
  const std::map<Name, Room>& rooms() const { return rooms_; }
  std::vector<std::string> ids() const;

private:
  void link(Room& room) const;
  void checkEntry(Name id, Node way) const;
  bool readDefined(Name id, const std::string& json);

  Context& game_;
  const RoomReader& reader_;
  std::map<Name, Room> rooms_;
  std::map<Name, std::string> defined_; ///< as JSON, which outlasts a reload
  std::set<Name> read_;                 ///< which of those `rooms_` holds
};

} // namespace kata::rooms
