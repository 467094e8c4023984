#include "save_files.hpp"

#include <fmt/format.h>

#include <charconv>

namespace kata::saves {
namespace {

namespace fs = std::filesystem;
using enum SlotStatus;

constexpr std::string_view shippedGame = "katabasis";
constexpr std::string_view sharedFolder = "1.0";
constexpr int mostSharedSlots = 99;
constexpr std::string_view backup = "backup.json";
constexpr std::string_view damaged = "damaged.json";

fs::path fileIn(const fs::path& folder, int slot, std::string_view ending = "json") {
  if (slot < 0) return folder / fmt::format("{}.{}", slot == runSlot ? "run" : "profile", ending);
  return folder / fmt::format("slot{}.{}", slot, ending);
}

fs::path restorePointIn(const fs::path& folder, int slot, int number) {
  return fileIn(folder, slot, fmt::format("restore{}.json", number));
}

Found readSave(const fs::path& file) {
  std::error_code ignored;
  Found found;
  try {
    if (const auto text = readFile(file)) found = decode(*text);
  } catch (const std::system_error&) {
    // A folder that cannot be looked into shows no saves; writing to it will tell why.
    if (fs::exists(file, ignored)) found.status = DAMAGED;
  }
  found.written = fs::last_write_time(file, ignored);
  return found;
}

Found readSlot(const fs::path& folder, int slot) {
  Found found = readSave(fileIn(folder, slot));
  if (found.status == GOOD || found.status == TOO_NEW) return found;
  Found earlier = readSave(fileIn(folder, slot, backup));
  if (earlier.status == EMPTY) return found;
  if (earlier.status == GOOD) earlier.status = BACKUP;
  if (found.status == DAMAGED) {
    earlier.serial = found.serial;
    earlier.written = found.written;
  }
  return earlier;
}

bool isShared(const Found& found) {
  return found.loads() && found.save.game.empty();
}

} // namespace

SaveFiles::SaveFiles(const fs::path& dataDir, const std::string& gameId, Name sideGame,
                     std::function<bool(const Save&)> inherits)
    : inherits_(std::move(inherits)) {
  if (dataDir.empty()) return;
  root_ = dataDir / "saves";
  folder_ = gameId == shippedGame ? root_ : root_ / "games" / gameId;
  // Not within the game's folder, whose coming ends its claim to the shared saves.
  if (sideGame) folder_ = root_ / "side" / gameId / sideGame.str();
}

fs::path SaveFiles::file(int slot) const {
  return folder_.empty() ? folder_ : fileIn(folder_, slot);
}

Found SaveFiles::read(int slot) const {
  if (folder_.empty())
    return inMemory_.contains(slot) ? Found{GOOD, inMemory_.at(slot), inMemory_.at(slot).serial}
                                    : Found{};
  std::error_code unreadable;
  return fs::exists(folder_, unreadable) ? readSlot(folder_, slot) : readInherited(slot);
}

Found SaveFiles::readShared(int slot) const {
  if (folder_ == root_) return {};
  Found found = readSlot(root_, slot);
  if (!isShared(found)) found = readSlot(root_ / sharedFolder, slot);
  if (!isShared(found)) return {};
  found.status = GOOD;
  return found;
}

Found SaveFiles::readInherited(int slot) const {
  Found found = readShared(slot);
  return found.loads() && inherits_(found.save) ? found : Found{};
}

void SaveFiles::makeFolder() {
  const bool fresh = !fs::exists(folder_);
  makePrivateFolder(root_);
  makePrivateFolder(folder_);
  for (int slot = 1; fresh && slot <= mostSharedSlots; ++slot)
    if (const Found inherited = readInherited(slot); inherited.loads())
      replaceFile(file(slot), encode(inherited.save));
}

void SaveFiles::keepSharedSave(int slot) const {
  const Found found = folder_ == root_ ? readSlot(root_, slot) : Found{};
  if (!isShared(found)) return;
  makePrivateFolder(root_ / sharedFolder);
  const fs::path from = found.status == GOOD ? file(slot) : fileIn(root_, slot, backup);
  replaceFile(fileIn(root_ / sharedFolder, slot), readFile(from).value_or(""));
}

bool SaveFiles::claim(int slot) {
  if (folder_.empty() || claims_.contains(slot)) return true;
  makeFolder();
  auto lock = FileLock::take(fileIn(folder_, slot, "lock"));
  if (lock) claims_.emplace(slot, std::move(*lock));
  return lock.has_value();
}

void SaveFiles::write(int slot, const Save& save) {
  if (folder_.empty()) {
    inMemory_[slot] = save;
    return;
  }
  keepSharedSave(slot);
  const SlotStatus old = readSave(file(slot)).status;
  if (old == GOOD) replaceFile(fileIn(folder_, slot, backup), readFile(file(slot)).value_or(""));
  if (old == DAMAGED) fs::rename(file(slot), fileIn(folder_, slot, damaged));
  replaceFile(file(slot), encode(save));
}

void SaveFiles::erase(int slot) {
  eraseRestorePoints(slot);
  inMemory_.erase(slot);
  if (folder_.empty()) return;
  keepSharedSave(slot);
  // The save goes last, or a crash here would bring its backup to life.
  for (const std::string_view ending : {damaged, backup}) fs::remove(fileIn(folder_, slot, ending));
  fs::remove(file(slot));
}

std::map<int, fs::path> SaveFiles::restorePointFiles(int slot) const {
  const std::string start = fmt::format("slot{}.restore", slot);
  std::map<int, fs::path> files;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder_, unreadable)) {
    const std::string name = entry.path().filename().string();
    int number = 0;
    if (name.starts_with(start))
      std::from_chars(name.data() + start.size(), name.data() + name.size(), number);
    if (entry.path() == restorePointIn(folder_, slot, number)) files[number] = entry.path();
  }
  return files;
}

std::map<int, Found> SaveFiles::readRestorePoints(int slot) const {
  if (restorePointsInMemory_.contains(slot)) return restorePointsInMemory_.at(slot);
  std::map<int, Found> points;
  for (const auto& [number, path] : restorePointFiles(slot)) points[number] = readSave(path);
  return points;
}

void SaveFiles::writeRestorePoint(int slot, int number, const Save& save) {
  if (folder_.empty())
    restorePointsInMemory_[slot][number] = {GOOD, save};
  else
    replaceFile(restorePointIn(folder_, slot, number), encode(save));
}

void SaveFiles::eraseRestorePoint(int slot, int number) {
  if (folder_.empty())
    restorePointsInMemory_[slot].erase(number);
  else
    fs::remove(restorePointIn(folder_, slot, number));
}

void SaveFiles::eraseRestorePoints(int slot) {
  for (const auto& [number, found] : readRestorePoints(slot)) eraseRestorePoint(slot, number);
}

} // namespace kata::saves
