#pragma once

#include "reading/room.hpp"
#include "scenery/decor.hpp"
#include "settings.hpp"

#include <kata/scripted.hpp>

#include <set>

namespace kata::rooms {

/// Reads one room, and reports every mistake that can be seen without looking at other rooms.
class RoomReader {
public:
  RoomReader(Context& game, const Settings& settings, const Decor& decor,
             const ScriptedEvents& scripted);

  /// As much of the room as could be read. It is fit to enter only if no error was reported.
  Room read(Name id, Node document) const;

private:
  void changeTiles(Room& room) const;
  void noticeOnce(Node where, const std::string& message) const;
  void checkKinds(const Room& room) const;
  void checkNpcs(const Room& room) const;
  void checkItems(const Room& room) const;
  void checkExits(const Room& room) const;
  void checkEvents(const Room& room) const;
  void checkDecor(const Room& room) const;

  Context& game_;
  const Settings& settings_;
  const Decor& decor_;
  const ScriptedEvents& scripted_;
  mutable std::set<std::string> noticed_;
};

} // namespace kata::rooms
