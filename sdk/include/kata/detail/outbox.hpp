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

  /// It must not be full.
  template <class E>
  void add(const E& event, std::uint32_t type, std::uint32_t withdrawn, std::uint64_t cause) {
    KataRun* run = last_;
    std::byte* at = end_;
    if (run->type == type && run->withdrawn == withdrawn && run->cause == cause) {
      ++run->count;
    } else {
      at += -reinterpret_cast<std::uintptr_t>(at) % alignment;
      last_ = ++run;
      run->events = at;
      run->cause = cause;
      run->type = type;
      run->count = 1;
      run->withdrawn = withdrawn;
    }
    end_ = at + sizeof(E);
    std::memcpy(at, &event, sizeof(E));
  }

  /// Empties it. The runs last until the next `add`.
  std::span<const KataRun> take() {
    const std::span<const KataRun> taken(runs_.data() + 1, last_ + 1);
    last_ = runs_.data();
    end_ = bytes_.data();
    return taken;
  }

private:
  static constexpr std::size_t alignment = 8;
  static constexpr std::size_t mostBytes = 4096;

  std::array<KataRun, 128> runs_{}; // the first stays empty, so that there is always a last
  alignas(alignment) std::array<std::byte, mostBytes + alignment + largestEvent> bytes_{};
  KataRun* last_ = runs_.data();
  std::byte* end_ = bytes_.data();
};

} // namespace kata::detail
