#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace kata::display {

/// How long frames took, in milliseconds. A histogram, so that hours of play cost no more memory.
class FrameTimes {
public:
  void add(double milliseconds, int drawCalls) {
    ++counts_[std::min(static_cast<std::size_t>(milliseconds / step), counts_.size() - 1)];
    ++frames_;
    total_ += milliseconds;
    drawCalls_ += drawCalls;
  }

  std::int64_t frames() const { return frames_; }
  double mean() const { return perFrame(total_); }
  double drawCalls() const { return perFrame(drawCalls_); }

  /// The time that this share of frames kept within, rounded up to a tenth.
  double percentile(int percent) const {
    std::int64_t seen = 0;
    std::size_t buckets = 0;
    while (seen * 100 < frames_ * percent) seen += counts_[buckets++];
    return static_cast<double>(buckets) * step;
  }

private:
  static constexpr double step = 0.1;

  double perFrame(double sum) const { return frames_ > 0 ? sum / static_cast<double>(frames_) : 0; }

  std::vector<std::int64_t> counts_ = std::vector<std::int64_t>(10'000);
  std::int64_t frames_ = 0;
  double total_ = 0;
  double drawCalls_ = 0;
};

} // namespace kata::display
