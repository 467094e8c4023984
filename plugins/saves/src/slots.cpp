#include "slots.hpp"

#include <fmt/core.h>

#include <ctime>

namespace kata::saves {
namespace {

std::filesystem::path folderIn(const std::filesystem::path& dataDir) {
  return dataDir.empty() ? dataDir : dataDir / "saves";
}

std::string localDate(std::time_t time) {
  std::tm local{};
  if (time == 0 || localtime_r(&time, &local) == nullptr) return "";
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

bool outOfRoom(const std::error_code& error) {
  return error.value() == ENOSPC || error.value() == EDQUOT || error.value() == EFBIG;
}

} // namespace

Slots::Slots(Context& game, const Settings& settings)
    : game_(game), settings_(settings), shelf_(folderIn(game.dataDir())) {
  game.bus.publishes<SaveSlot, SlotRefused, GameSaved, SaveFailed>();
}

Found Slots::read(int slot) const {
  if (unwritten_.contains(slot)) return {SlotStatus::GOOD, unwritten_.at(slot)};
  Found found = shelf_.read(slot);
  for (const auto& [plugin, section] : found.save.sections)
    if (readable_.contains(plugin) && section.version > readable_.at(plugin))
      found.status = SlotStatus::TOO_NEW;
  return found;
}

void Slots::survey() {
  for (int slot = 1; slot <= settings_.slots; ++slot) known_[slot] = read(slot);
  announce();
}

void Slots::learn(Name plugin, int version) {
  if (std::exchange(readable_[plugin.str()], version) != version) survey();
}

int Slots::latest() const {
  const auto age = [this](int slot) {
    return std::pair(known_.at(slot).save.serial, known_.at(slot).save.savedAt);
  };
  int best = 0;
  for (const auto& [slot, found] : known_)
    if (found.loads() && (best == 0 || age(slot) > age(best))) best = slot;
  return best;
}

void Slots::announce() {
  const int last = latest();
  for (const auto& [slot, found] : known_) {
    const Save& save = found.save;
    game_.bus.retain(SaveSlot{std::to_string(slot), slot, found.status, save.place,
                              static_cast<int>(save.played / ticksPerSecond), save.savedAt,
                              localDate(save.savedAt), slot == last});
  }
}

void Slots::refuse(int slot, const std::string& why) {
  game_.log.info(fmt::format("slot {} is refused: {}", slot, why));
  game_.bus.publish(SlotRefused{slot, why});
}

bool Slots::exists(int slot) {
  if (!known_.contains(slot)) refuse(slot, settings_.messages.noSuchSlot);
  return known_.contains(slot);
}

/// A folder that cannot be written to is no reason not to play. The first save reports it.
bool Slots::claim(int slot) {
  try {
    return shelf_.claim(slot);
  } catch (const std::system_error&) {
    return true;
  }
}

std::optional<Slots::Opened> Slots::openNew(int slot) {
  survey();
  const Messages& messages = settings_.messages;
  if (slot == 0) {
    for (const auto& [each, found] : known_)
      if (found.status == SlotStatus::EMPTY && claim(each)) return Opened{each};
    refuse(slot, messages.noEmptySlot);
  } else if (exists(slot)) {
    const bool tooNew = known_[slot].status == SlotStatus::TOO_NEW;
    if (!tooNew && claim(slot)) return Opened{slot};
    refuse(slot, tooNew ? messages.tooNew : messages.inUse);
  }
  return std::nullopt;
}

std::optional<Slots::Opened> Slots::openSaved(int slot) {
  survey();
  const Messages& messages = settings_.messages;
  if (slot == 0) slot = latest();
  if (slot != 0 && !exists(slot)) return std::nullopt;
  const Found found = slot == 0 ? Found{} : known_[slot];
  if (!found.loads() || !claim(slot)) {
    refuse(slot, found.status == SlotStatus::EMPTY     ? messages.empty
                 : found.status == SlotStatus::DAMAGED ? messages.damaged
                 : found.status == SlotStatus::TOO_NEW ? messages.tooNew
                                                       : messages.inUse);
    return std::nullopt;
  }
  if (found.status == SlotStatus::BACKUP)
    game_.log.warning(
        fmt::format("'{}' is damaged, so its backup is loaded", shelf_.file(slot).string()));
  return Opened{slot, found};
}

std::optional<std::string> Slots::store(int slot, const Save& save) {
  const Messages& messages = settings_.messages;
  try {
    if (!shelf_.claim(slot)) return messages.inUse;
    if (shelf_.read(slot).status == SlotStatus::TOO_NEW) return messages.tooNew;
    shelf_.write(slot, save);
    return std::nullopt;
  } catch (const std::system_error& error) {
    game_.log.warning(fmt::format("slot {} cannot be written: {}\n  make room, or name another "
                                  "folder with --user-dir",
                                  slot, error.what()));
    return outOfRoom(error.code()) ? messages.diskFull : messages.unwritable;
  }
}

bool Slots::write(int slot, Save save) {
  save.savedAt = std::time(nullptr);
  for (const auto& [each, found] : known_) save.serial = std::max(save.serial, found.save.serial);
  ++save.serial;
  const auto failure = store(slot, save);
  if (failure) {
    unwritten_[slot] = save;
    game_.bus.publish(SaveFailed{slot, *failure});
  } else {
    unwritten_.erase(slot);
    game_.bus.publish(GameSaved{slot});
  }
  known_[slot] = {SlotStatus::GOOD, std::move(save)};
  announce();
  return !failure;
}

void Slots::writeUnwritten() {
  std::erase_if(unwritten_, [this](const auto& it) { return !store(it.first, it.second); });
}

void Slots::erase(int slot) {
  if (!exists(slot)) return;
  try {
    if (shelf_.claim(slot)) {
      shelf_.erase(slot);
      unwritten_.erase(slot);
    } else {
      refuse(slot, settings_.messages.inUse);
    }
  } catch (const std::system_error& error) {
    game_.log.warning(fmt::format("slot {} cannot be erased: {}", slot, error.what()));
    refuse(slot, settings_.messages.notErased);
  }
  shelf_.release(slot);
  survey();
}

} // namespace kata::saves
