#include "shelf.hpp"

#include <fmt/core.h>

namespace kata::saves {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view backup = "backup.json";
constexpr std::string_view damaged = "damaged.json";

Found readSave(const fs::path& file) {
  try {
    const auto text = readFile(file);
    return text ? decode(*text) : Found{};
  } catch (const std::system_error&) {
    // A folder that cannot be looked into shows no saves; writing to it will tell why.
    std::error_code ignored;
    return {fs::exists(file, ignored) ? SlotStatus::DAMAGED : SlotStatus::EMPTY};
  }
}

} // namespace

fs::path Shelf::file(int slot, std::string_view ending) const {
  return folder_ / fmt::format("slot{}.{}", slot, ending);
}

Found Shelf::read(int slot) const {
  using enum SlotStatus;
  if (folder_.empty()) return inMemory_.contains(slot) ? Found{GOOD, inMemory_.at(slot)} : Found{};
  Found found = readSave(file(slot));
  if (found.status == GOOD || found.status == TOO_NEW) return found;
  Found earlier = readSave(file(slot, backup));
  if (earlier.status == EMPTY) return found;
  if (earlier.status == GOOD) earlier.status = BACKUP;
  return earlier;
}

bool Shelf::claim(int slot) {
  if (folder_.empty() || claims_.contains(slot)) return true;
  auto lock = FileLock::take(file(slot, "lock"));
  if (lock) claims_.emplace(slot, std::move(*lock));
  return lock.has_value();
}

void Shelf::write(int slot, const Save& save) {
  if (folder_.empty()) {
    inMemory_[slot] = save;
    return;
  }
  const SlotStatus old = readSave(file(slot)).status;
  if (old == SlotStatus::GOOD) replaceFile(file(slot, backup), readFile(file(slot)).value_or(""));
  if (old == SlotStatus::DAMAGED) fs::rename(file(slot), file(slot, damaged));
  replaceFile(file(slot), encode(save));
}

void Shelf::erase(int slot) {
  inMemory_.erase(slot);
  if (folder_.empty()) return;
  // The save goes last, or a crash here would bring its backup to life.
  for (const fs::path& each : {file(slot, damaged), file(slot, backup), file(slot)})
    fs::remove(each);
}

} // namespace kata::saves
