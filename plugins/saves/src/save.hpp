#pragma once
// A saved game, and its stored form, which docs/saves.md describes.

#include <kata/events/saves.hpp>
#include <kata/time.hpp>

#include <map>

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

  bool operator==(const Save&) const = default;
};

/// What a file or a slot was found to hold.
struct Found {
  SlotStatus status = SlotStatus::EMPTY;
  Save save;

  bool loads() const { return status == SlotStatus::GOOD || status == SlotStatus::BACKUP; }
};

std::string encode(const Save& save);
/// GOOD, DAMAGED or TOO_NEW.
Found decode(std::string_view text);

} // namespace kata::saves
