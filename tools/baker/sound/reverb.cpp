#include "sound/reverb.hpp"

#include "sound/filter.hpp"

#include <numeric>

namespace kata::baker {
namespace {

class Delay {
public:
  explicit Delay(std::size_t samples) : held_(samples) {}

  double oldest() const { return held_[next_]; }
  void push(double value) {
    held_[next_] = value;
    if (++next_ == held_.size()) next_ = 0;
  }

private:
  std::vector<double> held_;
  std::size_t next_ = 0;
};

/// Eight echoes that feed one another. Their lengths are primes, so they never fall into step.
class Hall {
public:
  explicit Hall(double seconds) {
    for (const int length : {1117, 1361, 1613, 1889, 2179, 2503, 2851, 3259})
      walls_.push_back({Delay(length), std::pow(0.001, length / (seconds * workingRate))});
    for (const int length : {149, 211, 373, 557}) diffusers_.emplace_back(length);
    rumble_.tune(160.0 / workingRate, 0.7);
  }

  /// Left and right.
  std::array<double, 2> answer(double in) {
    in = rumble_.pass(in).high;
    for (Delay& diffuser : diffusers_) {
      const double fed = in + 0.65 * diffuser.oldest();
      in = diffuser.oldest() - 0.65 * fed;
      diffuser.push(fed);
    }
    double sum = 0;
    for (Wall& wall : walls_) {
      wall.dulled += 0.55 * (wall.delay.oldest() * wall.keeps - wall.dulled);
      sum += wall.dulled;
    }
    std::array<double, 2> out{};
    for (std::size_t i = 0; i < walls_.size(); ++i) {
      Wall& wall = walls_[i];
      out[i % 2] += i % 4 < 2 ? wall.dulled : -wall.dulled;
      wall.delay.push(wall.dulled - sum / 4 + (i % 3 == 0 ? -in : in));
    }
    return out;
  }

private:
  struct Wall {
    Delay delay;
    double keeps = 0;
    double dulled = 0;
  };

  std::vector<Wall> walls_;
  std::vector<Delay> diffusers_;
  Filter rumble_;
};

double energy(const std::vector<Signal>& channels) {
  double sum = 0;
  for (const Signal& it : channels) sum = std::inner_product(it.begin(), it.end(), it.begin(), sum);
  return sum;
}

} // namespace

void reverberate(std::vector<Signal>& channels, const Reverb& reverb) {
  if (reverb.share == 0) return;
  Hall hall(reverb.seconds);
  std::vector<Signal> echo = channels;
  for (std::size_t i = 0; i < channels[0].size(); ++i) {
    const auto answer = hall.answer(channels.front()[i] + channels.back()[i]);
    for (std::size_t side = 0; side < echo.size(); ++side)
      echo[side][i] = static_cast<float>(answer[side]);
  }
  const double scale = reverb.share * std::sqrt(energy(channels) / std::max(energy(echo), 1e-12));
  for (std::size_t side = 0; side < echo.size(); ++side)
    for (std::size_t i = 0; i < echo[side].size(); ++i)
      channels[side][i] += static_cast<float>(scale) * echo[side][i];
}

} // namespace kata::baker
