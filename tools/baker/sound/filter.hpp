#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kata::baker {

inline constexpr double fullTurn = 2 * std::numbers::pi;

/// A two-pole state-variable filter, which stays stable while it is swept.
class Filter {
public:
  struct Bands {
    double low;
    double band;
    double high;
  };

  /// `frequency` is a share of the sample rate.
  void tune(double frequency, double resonance) {
    gain_ = std::tan(std::numbers::pi * std::min(frequency, 0.45));
    damping_ = 1 / resonance;
    scale_ = 1 / (1 + gain_ * (gain_ + damping_));
  }

  Bands pass(double in) {
    const double high = (in - (gain_ + damping_) * first_ - second_) * scale_;
    const double band = gain_ * high + first_;
    const double low = gain_ * band + second_;
    first_ = gain_ * high + band;
    second_ = gain_ * band + low;
    return {low, band * damping_, high};
  }

private:
  double gain_ = 0;
  double damping_ = 1;
  double scale_ = 1;
  double first_ = 0;
  double second_ = 0;
};

} // namespace kata::baker
