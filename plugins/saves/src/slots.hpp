#pragma once

#include "refusals.hpp"
#include "restore_points.hpp"

#include <kata/context.hpp>
#include <kata/disk_work.hpp>

#include <set>

namespace kata::saves {

/// The slots as the player sees them: what each holds, and whether it may be used. A refusal or a
/// failure is announced from here. Saves are written on another thread, which has the files to
/// itself meanwhile, so whatever else needs those waits for it first.
class Slots {
public:
  struct Opened {
    int slot = 0;
    Found found;
  };

  /// Those of a side game are `runSlot` and `profileSlot`.
  Slots(Context& game, const Settings& settings, Name sideGame = {});

  /// Reads every slot afresh, and retains what it finds.
  void survey();
  /// Notes the newest version of its section that a plugin reads.
  void learn(Name plugin, int version);

  /// These claim the slot until `close`. Slot 0 means what it does in their events.
  std::optional<Opened> openNew(int slot);
  std::optional<Opened> openSaved(int slot);
  std::optional<Opened> openRestorePoint(Name tag);
  void close(int slot);

  /// If it fails, the save stays in memory and stands in for the slot's until this run ends. One
  /// with a title is also kept as a restore point.
  void write(int slot, Save save, const std::function<void(bool written)>& then);
  /// Call it in each tick.
  void poll() { disk_.poll(); }
  bool busy() const { return disk_.busy(); }
  /// Tries again those that failed. Returns whether all are now written.
  bool writeUnwritten();
  void erase(int slot);
  void keepProfile(Section profile);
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
  void announceSideGame();
  struct Stored {
    std::optional<std::string> refusal; ///< what to tell the player
    bool pastChanged = false;           ///< there are other restore points
  };
  /// This is what the other thread does.
  Stored store(int slot, const Save& save);
  void send(int slot, const Save& save,
            const std::function<void(std::optional<std::string>)>& then);

  Context& game_;
  const Settings& settings_;
  Name sideGame_;
  Refusals refusals_;
  std::set<std::string> rooms_; // of a game that may have made a shared save
  SaveFiles files_;
  RestorePoints restorePoints_;
  std::map<int, Takeover> takeovers_;
  std::map<int, Found> known_;
  std::map<int, Save> unwritten_;
  bool pastChanged_ = false; // it is surveyed once no further save is being written
  DiskWork disk_;            // last, so that its thread ends first
};

} // namespace kata::saves
