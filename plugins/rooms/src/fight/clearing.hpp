#pragma once

#include "fight/spawns.hpp"
#include "progress.hpp"
#include "reading/all_rooms.hpp"

#include <kata/scripted.hpp>

namespace kata::rooms {

/// One of the room's enemy spawns that this visit brings.
struct Opponent {
  std::string key;
  Name provider;
  Entity entity; ///< once it has been asked for
  bool died = false;
  bool lost = false; ///< its plugin has stopped
};
KATA_STRUCT(Opponent, (key, provider, entity, died, lost));

/// The fight of one visit.
struct Fight {
  std::vector<Opponent> opponents;
  bool incomplete = false; ///< an enemy that should be here is missing, because its plugin is
  bool decided = false;    ///< the room has been clear
};
KATA_STRUCT(Fight, (opponents, incomplete, decided));

/// Decides what clearing a room is worth. A room also clears when the plugin of its enemies is off
/// or has stopped, so that nobody is shut in, but that is no victory: they come back with it.
class Clearing {
public:
  Clearing(Context& game, Progress& progress, AllRooms& allRooms, const Conditions& conditions,
           const ScriptedEvents& scripted);

  /// The progress has just been restored or reset.
  void beginGame();
  void forget() { fight_ = {}; }
  /// Begins a visit, and returns the enemies that it brings.
  std::vector<Arrival> begin(const Room& room);
  void spawned(const Arrival& enemy, Entity entity);

  /// Whether the room being clear now is the player's doing.
  bool earned() const;
  /// The room is clear. The first time in a visit, this remembers it and publishes `onCleared`.
  void conclude(const Room& room);

  /// A room that was passed stands in for its `onCleared`'s facts while its enemies' plugin is
  /// absent. Call this when the game or the plugins have changed.
  void showPassedRooms();

private:
  bool isBeaten(const Room& room, const std::string& key) const;
  bool wasNeverBeaten(const EnemySpawn& spawn) const;
  void takeOverFromVersion1(const Room& room);
  bool fell(const Opponent& opponent) const;
  bool lacksEnemies(const Room& room) const;
  std::vector<Name> factsWonIn(const Room& room) const;

  Context& game_;
  Bus& bus_;
  Progress& progress_;
  AllRooms& allRooms_;
  const Conditions& conditions_;
  const ScriptedEvents& scripted_;
  Fight fight_;
  bool upToDate_ = false;      ///< nothing in the progress is still as version 1.0 kept it
  std::vector<Name> standIns_; ///< the facts that it retains
};

} // namespace kata::rooms
