#pragma once

#include "progress.hpp"
#include "reading/all_rooms.hpp"

#include <kata/facts.hpp>

namespace kata::rooms {

/// Tells maps which rooms the player knows of: those visited, and those that they have exits to.
/// Tells the story the same, as the facts `visits.<room>` and `cleared.<room>`.
class KnownRooms {
public:
  KnownRooms(Context& game, AllRooms& allRooms);

  void showAll(const Progress& progress);
  /// These touch only that room and its neighbours.
  /// One that the player `stays` in, as after a load, is not entered again.
  void visit(Name id, bool stays, Progress& progress);
  void show(Name id, const Progress& progress);
  /// The room is no longer defined, or no longer counts as visited.
  void forget(Name id, const Progress& progress);

private:
  /// Notes where its exits now lead. Returns the rooms that they led or lead to.
  std::set<Name> link(Name id);
  bool isKnown(Name id);
  void showFacts(Name id, const Progress& progress);
  void retain(Name id, const Progress& progress);

  Bus& bus_;
  AllRooms& allRooms_;
  OwnFacts facts_;
  std::map<Name, bool> shown_;
  std::set<Name> visited_;
  std::map<Name, std::set<Name>> leadsTo_; ///< of the rooms that are known
  std::map<Name, std::set<Name>> ledFrom_; ///< the same, the other way round
};

} // namespace kata::rooms
