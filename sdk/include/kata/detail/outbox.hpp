#pragma once

#include <kata/abi.h>

#include <array>
#include <cstddef>
#include <cstring>
#include <span>

namespace kata::detail {

/// Gathers what a plugin publishes, so that many events cross the boundary in one call. Like events
/// that follow one another become one run.
class Outbox {
public:
  static constexpr std::size_t largestEvent = 512;

  Outbox() = default;
  Outbox(const Outbox&) = delete;
  Outbox& operator=(const Outbox&) = delete;

  bool full() const { return last_ == &runs_.back() || end_ > bytes_.data() + mostBytes; }

  /// Adds to the last run if that is of this `sort` and cause, and has room. A sort is any number
  /// but 0 that stands for a type and for whether it is withdrawn.
  template <class E>
  bool extend(const E& event, std::uintptr_t sort, std::uint64_t cause) {
    if (sort != sort_ || cause != last_->cause || end_ > bytes_.data() + mostBytes) return false;
    ++last_->count;
    put(event, end_);
    return true;
  }

  /// Begins a run. It must not be full.
  template <class E>
  void add(const E& event, std::uintptr_t sort, std::uint64_t cause, std::uint32_t type,
           std::uint32_t withdrawn) {
    std::byte* const at = end_ + -reinterpret_cast<std::uintptr_t>(end_) % alignment;
    KataRun& run = *++last_;
    run.events = at;
    run.cause = cause;
    run.type = type;
    run.count = 1;
    run.withdrawn = withdrawn;
    sort_ = sort;
    put(event, at);
  }

  /// Empties it. The runs last until the next `add`.
  std::span<const KataRun> take() {
    const std::span<const KataRun> taken(runs_.data() + 1, last_ + 1);
    last_ = runs_.data();
    end_ = bytes_.data();
    sort_ = 0;
    return taken;
  }

private:
  static constexpr std::size_t alignment = 8;
  static constexpr std::size_t mostBytes = 4096;

  template <class E>
  void put(const E& event, std::byte* at) {
    end_ = at + sizeof(E);
    std::memcpy(at, &event, sizeof(E));
  }

  std::array<KataRun, 128> runs_{}; // the first stays empty, so that there is always a last
  alignas(alignment) std::array<std::byte, mostBytes + alignment + largestEvent> bytes_{};
  KataRun* last_ = runs_.data();
  std::byte* end_ = bytes_.data();
  std::uintptr_t sort_ = 0; // of the last run
};

} // namespace kata::detail
