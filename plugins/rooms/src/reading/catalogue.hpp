#pragma once

#include "reading/room_reader.hpp"

#include <set>

namespace kata::rooms {

/// Every room there is: those in content, and those that plugins hand over.
class Catalogue {
public:
  Catalogue(Context& game, const RoomReader& reader);

  /// Reads all rooms, and checks the ways between them.
  void load();
  /// A room with mistakes is reported, and changes nothing.
  void define(const DefineRoom& request);

  /// Null if there is none. Valid until a room is defined.
  const Room* find(Name id);
  /// Reports, at `where`, an id that neither content nor a plugin's manifest knows.
  void checkKnown(Name id, Node where, std::string_view what) const;
  const std::map<Name, Room>& rooms() const { return rooms_; }
  std::vector<std::string> ids() const { return idsOf(rooms_); }

private:
  void checkExit(const Exit& exit) const;
  bool readDefined(Name id, const std::string& json);

  Context& game_;
  const RoomReader& reader_;
  std::map<Name, Room> rooms_;
  std::map<Name, std::string> defined_; ///< as JSON, which outlasts a reload
  std::set<Name> read_;                 ///< which of those `rooms_` holds
};

} // namespace kata::rooms
