#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace kata::test {

/// The milliseconds of processor time that `work` takes on this thread.
template <class Work>
double millisecondsOf(const Work& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
  };
  const double began = now();
  work();
  return now() - began;
}

inline double percentile99(std::vector<double> times) {
  std::ranges::sort(times);
  return times.at(times.size() * 99 / 100);
}

} // namespace kata::test
