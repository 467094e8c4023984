#pragma once

#include <kata/detail/copy.hpp>
#include <kata/problems.hpp>

#include <cstring>
#include <deque>
#include <map>
#include <optional>
#include <set>

namespace kata::kernel {

/// `memcpy`, without the call for the sizes that most events have.
inline void* copyBytes(void* to, const void* from, std::size_t size) {
  constexpr std::size_t half = 16;
  if (size < half || size > 2 * half) return std::memcpy(to, from, size);
  std::memcpy(static_cast<char*>(to) + size - half, static_cast<const char*>(from) + size - half,
              half);
  return std::memcpy(to, from, half);
}

/// One way of laying out an event. Plugins built at different times may each have their own.
struct Layout {
  std::uint32_t id = 0;      ///< what runs call it
  std::uint32_t channel = 0; ///< the same for every layout of one name and version
  std::uint32_t size = 0;
  KataEventType event{}; ///< the kernel's own copy
  Name declarer;
  bool flat = false;
  std::optional<std::uint32_t> entityOffset;
  std::optional<std::uint32_t> tagOffset;
  std::vector<std::uint8_t> mask; ///< of a flat one: 0 for each byte of padding, and else 255

  const KataType& type() const { return *event.type; }
  bool equal(const void* a, const void* b) const {
    if (!flat) return detail::equalValues(type(), a, b);
    std::size_t at = 0;
    for (; at + sizeof(std::uint64_t) <= size; at += sizeof(std::uint64_t))
      if (differ<std::uint64_t>(a, b, at)) return false;
    for (; at < size; ++at)
      if (differ<std::uint8_t>(a, b, at)) return false;
    return true;
  }
  template <class Word>
  bool differ(const void* a, const void* b, std::size_t offset) const {
    const auto wordOf = [offset](const void* bytes) {
      Word word;
      std::memcpy(&word, static_cast<const char*>(bytes) + offset, sizeof word);
      return word;
    };
    return ((wordOf(a) ^ wordOf(b)) & wordOf(mask.data())) != 0;
  }
  /// Copies events, with the text and lists that they borrow.
  const void* copy(const void* events, std::size_t count, detail::Arena& arena) const {
    if (!flat) return detail::copyValues(type(), events, count, arena);
    return copyBytes(arena.allocate(count * size), events, count * size);
  }
  std::size_t bytes(const void* events, std::size_t count) const {
    return flat ? count * size : detail::sizeOfValues(type(), events, count);
  }

  /// These events as the reader lays them out.
  const void* as(const Layout& reader, const void* events, std::size_t count,
                 detail::Arena& arena) const {
    return &reader == this ? events
                           : detail::convertValues(type(), events, count, reader.type(), arena);
  }
  const void* at(const void* events, std::size_t index) const {
    return static_cast<const char*>(events) + index * size;
  }
};

/// Every event that has been declared.
class Layouts {
public:
  /// Null if it disagrees with an earlier declaration, which is reported.
  const Layout* declare(const KataEventType& event, Name declarer, Problems& problems);

  bool contains(std::uint32_t id) const { return id != 0 && id <= byId_.size(); }
  const Layout& operator[](std::uint32_t id) const { return *byId_[id - 1]; }
  /// Whether plugins lay this event out in more than one way.
  bool varies(std::uint32_t channel) const { return channels_[channel].size() > 1; }
  /// The newest, longest form of each event, by name.
  std::vector<KataEventType> catalogue() const;
  /// The longest form of each version of one, the newest first.
  std::vector<KataEventType> versions(std::string_view event) const;

  /// The names of the events that reach beyond the playthrough.
  std::set<std::string, std::less<>> beyond;

private:
  const KataEventType& longest(std::uint32_t channel) const;
  const KataType* copy(const KataType& type);
  const char* copy(const char* text);

  std::deque<Layout> layouts_;
  std::vector<const Layout*> byId_;
  std::vector<std::vector<const Layout*>> channels_;
  std::map<std::pair<std::string, std::uint32_t>, std::uint32_t> channelIds_;
  detail::Arena arena_;
};

} // namespace kata::kernel
