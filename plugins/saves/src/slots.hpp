#pragma once

#include "refusals.hpp"
#include "restore_points.hpp"

#include <kata/context.hpp>

namespace kata::saves {

/// The slots as the player sees them: what each holds, and whether it may be used. A refusal or a
/// failure is announced from here.
class Slots {
public:
  struct Opened {
    int slot = 0;
    Found found;
  };

  Slots(Context& game, const Settings& settings);

  /// Reads every slot afresh, and retains what it finds.
  void survey();
  /// Notes the newest version of its section that a plugin reads.
  void learn(Name plugin, int version);

  /// These claim the slot until `close`. Slot 0 means what it does in their events.
  std::optional<Opened> openNew(int slot);
  std::optional<Opened> openSaved(int slot);
  std::optional<Opened> openRestorePoint(Name tag);
  void close(int slot) { files_.release(slot); }

  /// If it fails, the save stays in memory and stands in for the slot's until this run ends. One
  /// with a title is also kept as a restore point.
  bool write(int slot, Save save);
  /// Tries again those that failed. Returns whether all are now written.
  bool writeUnwritten();
  void erase(int slot);
  void refuse(int slot, const std::string& why) const { refusals_.announce(slot, why); }

private:
  /// What the first save of a game does to the one that its slot held.
  enum class Takeover { REPLACES, GOES_BACK };

  Found read(int slot) const;
  int claimEmptySlot();
  void keepOrDropThePast(int slot, const Found& old, const Save& next);
  bool exists(int slot);
  bool claim(int slot);
  int latest() const;
  void announce();
  /// What to tell the player, if it fails.
  std::optional<std::string> store(int slot, const Save& save);

  Context& game_;
  const Settings& settings_;
  Refusals refusals_;
  SaveFiles files_;
  RestorePoints restorePoints_;
  std::map<int, Takeover> takeovers_;
  std::map<int, Found> known_;
  std::map<int, Save> unwritten_;
};

} // namespace kata::saves
