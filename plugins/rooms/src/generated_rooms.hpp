#pragma once

#include "known_rooms.hpp"

#include <kata/events/kernel.hpp>

namespace kata::rooms {

/// Asks providers for their rooms, and forgets the fresh ones once they have been left.
class GeneratedRooms {
public:
  GeneratedRooms(Context& game, Progress& progress, AllRooms& allRooms, KnownRooms& known);

  /// Drops the rooms that were made for the game before.
  void beginGame();
  void define(const DefineRoom& request);

  /// Publishes `roomWanted` and returns true, unless the room is there already or nobody could
  /// answer. It is `resumed` if a save is being loaded in it.
  bool ask(Name id, bool resumed);
  /// The room that has been asked for, until `stopWaiting`.
  Name awaited() const { return awaited_; }
  void stopWaiting() { awaited_ = {}; }
  /// Null if there is no such room, or if it was for one visit and has to be asked for again.
  const Room* toEnter(Name id);

  /// The room is about to be filled. Forgets the fresh rooms that have been left.
  void arrive(const Room& room, bool resumed);

  /// Null for a room that no manifest lists, or that has a file.
  const PluginInfo* providerOf(Name id) const;
  /// Whether the player could not leave this room if that plugin gave no more.
  bool strands(Name id, Name plugin);

private:
  bool isFresh(Name id) const;
  bool beginFreshVisit(Name id, bool resumed);
  void forget(Name id);

  Context& game_;
  Progress& progress_;
  AllRooms& allRooms_;
  KnownRooms& known_;
  Name awaited_;
};

} // namespace kata::rooms
