#pragma once
// A saved game, and its stored form, which docs/modding/saving.md describes.

#include <kata/events/saves.hpp>
#include <kata/time.hpp>

#include <filesystem>
#include <map>
#include <optional>

namespace kata::saves {

struct Section {
  int version = 1;
  std::string data;

  bool operator==(const Section&) const = default;
};

struct Save {
  std::string roomId;
  std::string place;
  Ticks played = 0;
  std::int64_t savedAt = 0;
  std::int64_t serial = 0; ///< orders the slots, whatever is done to the clock
  std::map<std::string, Section> sections;
  std::string game;                           ///< empty in format 1, which all games shared
  std::map<std::string, std::string> plugins; ///< the version of each gameplay plugin that ran
  std::string title;                          ///< of a restore point

  bool operator==(const Save&) const = default;
};

/// What a file or a slot was found to hold.
struct Found {
  SlotStatus status = SlotStatus::EMPTY;
  Save save;
  /// These say how recent the file is, also when it is damaged and `save` is its backup's.
  std::optional<std::int64_t> serial;
  std::filesystem::file_time_type written;

  bool loads() const { return status == SlotStatus::GOOD || status == SlotStatus::BACKUP; }
};

std::string encode(const Save& save);
/// GOOD, DAMAGED or TOO_NEW.
Found decode(std::string_view bytes);

} // namespace kata::saves
