#pragma once

#include "save_format.hpp"

#include <kata/files.hpp>

#include <filesystem>
#include <functional>

namespace kata::saves {

/// The slots of a side game, which has a folder of its own.
inline constexpr int runSlot = -1;
inline constexpr int profileSlot = -2;

/// Where one game's slots and restore points are kept: in a folder, or with none, in memory. What
/// changes a slot throws std::system_error if the disk refuses, and the slot then loads as it did.
///
/// Version 1.0 kept every game's saves in the folder that is now the shipped game's alone, and they
/// do not say whose they are. So they stay within every game's reach, as the `shared` saves.
class SaveFiles {
public:
  /// A game that has no folder yet begins with those shared saves that `inherits` picks.
  SaveFiles(const std::filesystem::path& dataDir, const std::string& gameId, Name sideGame,
            std::function<bool(const Save&)> inherits);

  /// The save, or its backup if the save is damaged.
  Found read(int slot) const;
  /// What version 1.0 left in a slot. Nothing for the shipped game, which has it as its own.
  Found readShared(int slot) const;
  /// By number, which is oldest first.
  std::map<int, Found> readRestorePoints(int slot) const;

  /// Keeps other copies of the game out of the slot. False if one of them has it.
  bool claim(int slot);
  void release(int slot) { claims_.erase(slot); }

  /// These need the claim.
  void write(int slot, const Save& save);
  void erase(int slot);
  void writeRestorePoint(int slot, int number, const Save& save);
  void eraseRestorePoint(int slot, int number);
  void eraseRestorePoints(int slot);

  /// Empty if there is no folder.
  std::filesystem::path file(int slot) const;

private:
  std::map<int, std::filesystem::path> restorePointFiles(int slot) const;
  Found readInherited(int slot) const;
  void makeFolder();
  void keepSharedSave(int slot) const;

  std::filesystem::path root_;
  std::filesystem::path folder_;
  std::function<bool(const Save&)> inherits_;
  std::map<int, FileLock> claims_;
  std::map<int, Save> inMemory_;
  std::map<int, std::map<int, Found>> restorePointsInMemory_;
};

} // namespace kata::saves
