#include "slots.hpp"

#include "lacking.hpp"

#include <kata/definitions.hpp>
#include <kata/events/side_games.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace kata::saves {
namespace {

constexpr std::int64_t lastSerial = std::int64_t{1} << 60; // a damaged file may claim any

/// A game with no `id` may have been played with version 1.0, and one that has the room in which a
/// shared save was made may have made it.
std::set<std::string> roomsOfSharedSaves(const Context& game) {
  std::set<std::string> rooms;
  if (game.gameId().find('+') != std::string::npos)
    for (const std::string& room : definedNames(game.bus, "rooms"))
      if (isDefined(game, "rooms", room)) rooms.insert(room);
  return rooms;
}

/// Serials order the slots whatever is done to the clock, but a damaged file may have lost its own.
bool isLater(const Found& a, const Found& b) {
  if (!a.serial || !b.serial) return a.written > b.written;
  return std::pair(*a.serial, a.save.savedAt) > std::pair(*b.serial, b.save.savedAt);
}

int today() {
  using namespace std::chrono;
  const year_month_day date(floor<days>(system_clock::now()));
  return int{date.year()} * 10000 +
         static_cast<int>(unsigned{date.month()} * 100 + unsigned{date.day()});
}

const std::string profileSection = "profile";

} // namespace

Slots::Slots(Context& game, const Settings& settings, Name sideGame)
    : game_(game), settings_(settings), sideGame_(sideGame), refusals_(game, settings.messages),
      files_(game.dataDir(), game.gameId(), sideGame,
             [this](const Save& save) { return rooms_.contains(save.roomId); }),
      restorePoints_(game.bus, settings, files_), disk_(game.bus.host()) {
  game.bus.publishes<SaveSlot, GameSaved, SaveFailed>();
}

Found Slots::read(int slot) const {
  if (unwritten_.contains(slot)) return known_.at(slot);
  Found found = files_.read(slot);
  if (refusals_.isTooNew(found.save)) found.status = SlotStatus::TOO_NEW;
  return found;
}

void Slots::survey() {
  disk_.finish();
  if (sideGame_) {
    for (const int slot : {runSlot, profileSlot}) known_[slot] = read(slot);
    return announce();
  }
  rooms_ = roomsOfSharedSaves(game_);
  for (int slot = 1; slot <= settings_.slots; ++slot) known_[slot] = read(slot);
  restorePoints_.survey();
  announce();
}

void Slots::learn(Name plugin, int version) {
  const auto mayDiffer = [this](const auto& it) {
    return it.second.status == SlotStatus::TOO_NEW || refusals_.isTooNew(it.second.save);
  };
  if (refusals_.learn(plugin, version) && std::ranges::any_of(known_, mayDiffer)) survey();
}

// One that cannot be loaded counts too: Continue must say so, and not load another playthrough.
int Slots::latest() const {
  int best = 0;
  for (const auto& [slot, found] : known_)
    if (found.status != SlotStatus::EMPTY && (best == 0 || isLater(found, known_.at(best))))
      best = slot;
  return best;
}

void Slots::announceSideGame() {
  const Found& run = known_.at(runSlot);
  const Found& profile = known_.at(profileSlot);
  const auto& sections = profile.save.sections;
  const Section kept = sections.contains(profileSection) ? sections.at(profileSection) : Section{};
  game_.bus.retain(SideSave{sideGame_,
                            run.status,
                            run.save.place,
                            profile.status,
                            kept.version,
                            {kept.data},
                            game_.dataDir().empty() ? 0 : today()});
}

void Slots::keepProfile(Section profile) {
  Save save;
  save.sections[profileSection] = std::move(profile);
  write(profileSlot, std::move(save), [](bool) {});
  close(profileSlot);
}

void Slots::announce() {
  if (sideGame_) return announceSideGame();
  const int last = latest();
  for (const auto& [slot, found] : known_) {
    const Save& save = found.save;
    game_.bus.retain(SaveSlot{std::to_string(slot), slot, found.status, save.place,
                              static_cast<int>(save.played / ticksPerSecond), save.savedAt,
                              localDate(save.savedAt), slot == last, files_.file(slot).string(),
                              lackingIn(save, game_.bus)});
  }
}

bool Slots::exists(int slot) {
  if (!known_.contains(slot)) refuse(slot, settings_.messages.noSuchSlot);
  return known_.contains(slot);
}

/// A folder that cannot be written to is no reason not to play. The first save reports it.
bool Slots::claim(int slot) {
  bool free = true;
  try {
    disk_.await([&] { free = files_.claim(slot); });
  } catch (const std::system_error&) {
    return true;
  }
  return free;
}

void Slots::close(int slot) {
  disk_.finish();
  files_.release(slot);
}

/// 0 if there is none, which is announced.
int Slots::claimEmptySlot() {
  for (const auto& [slot, found] : known_)
    if (found.status == SlotStatus::EMPTY && claim(slot)) return slot;
  refuse(0, settings_.messages.noEmptySlot);
  return 0;
}

std::optional<Slots::Opened> Slots::openNew(int slot) {
  survey();
  if (slot == 0) slot = claimEmptySlot();
  if (slot == 0 || !exists(slot)) return std::nullopt;
  if (const bool tooNew = known_[slot].status == SlotStatus::TOO_NEW; tooNew || !claim(slot)) {
    refuse(slot, tooNew ? refusals_.whyNotLoad(known_[slot]) : settings_.messages.inUse);
    return std::nullopt;
  }
  // Restore points with no save beside them are all that is left of a playthrough.
  if (known_[slot].status != SlotStatus::EMPTY) takeovers_[slot] = Takeover::REPLACES;
  return Opened{slot};
}

std::optional<Slots::Opened> Slots::openRestorePoint(Name tag) {
  survey();
  const RestorePoints::Point* point = restorePoints_.find(tag);
  if (!point || refusals_.isTooNew(point->save)) {
    refuse(0, refusals_.whyNotLoad(point ? Found{SlotStatus::TOO_NEW, point->save} : Found{}));
    return std::nullopt;
  }
  const std::optional<Opened> opened = openNew(point->slot); // which surveys again
  point = restorePoints_.find(tag);
  if (!opened || !point) return std::nullopt;
  takeovers_[opened->slot] = Takeover::GOES_BACK;
  Found found{SlotStatus::GOOD, point->save};
  found.save.title.clear();
  return Opened{opened->slot, found};
}

std::optional<Slots::Opened> Slots::openSaved(int slot) {
  survey();
  if (slot == 0) slot = latest();
  if (slot != 0 && !exists(slot)) return std::nullopt;
  const Found found = slot == 0 ? Found{} : known_[slot];
  if (!found.loads() || !claim(slot)) {
    refuse(slot, found.loads() ? settings_.messages.inUse : refusals_.whyNotLoad(found));
    return std::nullopt;
  }
  if (!unwritten_.contains(slot)) takeovers_.erase(slot);
  if (found.status == SlotStatus::BACKUP)
    game_.log.warning(
        fmt::format("'{}' is damaged, so its backup is loaded", files_.file(slot).string()));
  return Opened{slot, found};
}

void Slots::keepOrDropThePast(int slot, const Found& old, const Save& next) {
  if (sideGame_) return;
  const RestorePointSettings& titles = settings_.restorePoints;
  const auto takeover = takeovers_.find(slot);
  if (takeover == takeovers_.end()) {
    if (old.loads() && old.save.plugins != next.plugins)
      restorePoints_.keep(slot, old.save, titles.pluginsChanged);
  } else if (takeover->second == Takeover::REPLACES) {
    files_.eraseRestorePoints(slot);
  } else if (old.loads()) {
    restorePoints_.keep(slot, old.save, titles.wentBack);
  }
}

Slots::Stored Slots::store(int slot, const Save& save) {
  if (!files_.claim(slot)) return {settings_.messages.inUse};
  const Found old = files_.read(slot);
  if (old.status == SlotStatus::TOO_NEW) return {settings_.messages.tooNew};
  keepOrDropThePast(slot, old, save);
  Save plain = save;
  plain.title.clear();
  files_.write(slot, plain);
  const bool tookOver = takeovers_.erase(slot) != 0;
  if (sideGame_) return {};
  if (!save.title.empty() && !restorePoints_.isOwnTitle(save.title))
    restorePoints_.keep(slot, plain, save.title);
  return {{}, tookOver || !save.title.empty() || old.save.plugins != save.plugins};
}

/// `then` is given what to tell the player, if it has failed.
void Slots::send(int slot, const Save& save,
                 const std::function<void(std::optional<std::string>)>& then) {
  const auto stored = std::make_shared<Stored>();
  const auto done = [=, this](const std::system_error* error) {
    pastChanged_ = pastChanged_ || stored->pastChanged;
    if (!disk_.busy() && std::exchange(pastChanged_, false)) restorePoints_.survey();
    if (!error) return then(stored->refusal);
    game_.log.warning(fmt::format("slot {} cannot be written: {}\n  make room, or name another "
                                  "folder with --user-dir",
                                  slot, error->what()));
    then(refusals_.whyNotWritten(error->code()));
  };
  disk_.start([=, this] { *stored = store(slot, save); }, done);
}

void Slots::write(int slot, Save save, const std::function<void(bool written)>& then) {
  save.savedAt = std::time(nullptr);
  save.game = game_.gameId();
  for (const auto& [each, found] : known_)
    save.serial =
        std::max({save.serial, found.save.serial, std::min(found.serial.value_or(0), lastSerial)});
  ++save.serial;
  known_[slot] = {SlotStatus::GOOD, save, save.serial,
                  std::filesystem::file_time_type::clock::now()};
  known_[slot].save.title.clear();
  send(slot, save, [=, this](const std::optional<std::string>& failure) {
    if (failure) {
      unwritten_[slot] = save;
      game_.bus.publish(SaveFailed{slot, *failure});
    } else {
      unwritten_.erase(slot);
      game_.bus.publish(GameSaved{slot});
    }
    announce();
    then(!failure);
  });
}

bool Slots::writeUnwritten() {
  disk_.finish();
  for (const auto& [slot, save] : std::map(unwritten_))
    send(slot, save, [this, written = slot](const std::optional<std::string>& failure) {
      if (!failure) unwritten_.erase(written);
    });
  disk_.finish();
  return unwritten_.empty();
}

void Slots::erase(int slot) {
  if (!exists(slot)) return;
  try {
    bool free = false;
    disk_.await([&] {
      free = files_.claim(slot);
      if (free) files_.erase(slot);
    });
    if (free)
      unwritten_.erase(slot);
    else
      refuse(slot, settings_.messages.inUse);
  } catch (const std::system_error& error) {
    game_.log.warning(fmt::format("slot {} cannot be erased: {}", slot, error.what()));
    refuse(slot, settings_.messages.notErased);
  }
  files_.release(slot);
  survey();
}

} // namespace kata::saves
