#include "kernel/loop.hpp"

#include <chrono>
#include <thread>

namespace kata::kernel {
namespace {

void runInRealTime(Kernel& kernel, const std::function<bool()>& beforeTick) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<float>;
  // A machine that cannot keep up slows the game down, rather than falling ever further behind.
  constexpr float mostOwed = 6 * tickSeconds;
  // Whoever draws sets the pace; this only keeps one that does not from spinning.
  constexpr std::chrono::milliseconds shortestFrame{2};

  float owed = tickSeconds;
  for (auto last = Clock::now(); !kernel.over() && kernel.draws();) {
    const auto now = Clock::now();
    const float elapsed = std::min(Seconds(now - std::exchange(last, now)).count(), mostOwed);
    owed += elapsed * kernel.speed();
    while (owed >= tickSeconds) {
      if (kernel.over() || !beforeTick()) return;
      kernel.tick();
      owed -= tickSeconds;
    }
    kernel.frame(owed / tickSeconds, elapsed);
    std::this_thread::sleep_until(now + shortestFrame);
  }
}

} // namespace

void run(Kernel& kernel, bool shown, const std::function<bool()>& beforeTick) {
  if (shown)
    runInRealTime(kernel, beforeTick);
  else
    while (!kernel.over() && beforeTick()) kernel.tick();
}

} // namespace kata::kernel
