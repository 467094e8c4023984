#pragma once

#include <kata/abi.h>

#include <atomic>
#include <cstdint>
#include <span>

namespace kata::kernel {

/// Which plugin's code is running. It is plain data, so that a signal handler may read it.
struct Activity {
  static constexpr const char* loading = "loading";

  const char* plugin = nullptr; ///< null in the kernel's own code
  const char* step = nullptr;   ///< such as "starting"
  std::span<const KataRun> runs;
  std::uint64_t handling = 0;           ///< the seq of the event in hand
  std::atomic<std::uint64_t> calls = 0; ///< another thread may watch it stand still
  int timed = 0; ///< how many want each member charged the time that its handlers take

  /// The run that holds the event in hand, or null.
  const KataRun* run() const {
    for (const KataRun& it : runs)
      if (handling - it.seq < it.count) return &it;
    return nullptr;
  }

  /// Calls into a plugin.
  template <class Call>
  auto as(const char* who, const char* doing, Call call, std::span<const KataRun> round = {}) {
    step = doing;
    runs = round;
    handling = 0;
    plugin = who;
    calls.store(calls.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    auto result = call();
    plugin = nullptr;
    return result;
  }
};

} // namespace kata::kernel
