#pragma once

#include "save.hpp"

#include <kata/files.hpp>

namespace kata::saves {

/// Where the slots are kept: in a folder, or with none, in memory. What changes a slot throws
/// std::system_error if the disk refuses, and the slot then loads as it did before.
class Shelf {
public:
  explicit Shelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// The save, or its backup if the save is damaged.
  Found read(int slot) const;

  /// Keeps other copies of the game out of the slot. False if one of them has it.
  bool claim(int slot);
  void release(int slot) { claims_.erase(slot); }

  /// These two need the claim.
  void write(int slot, const Save& save);
  void erase(int slot);

  std::filesystem::path file(int slot, std::string_view ending = "json") const;

private:
  std::filesystem::path folder_;
  std::map<int, FileLock> claims_;
  std::map<int, Save> inMemory_;
};

} // namespace kata::saves
