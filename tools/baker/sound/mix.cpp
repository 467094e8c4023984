#include "sound/mix.hpp"

#include "sound/filter.hpp"
#include "sound/reverb.hpp"

namespace kata::baker {
namespace {

std::vector<Signal> perform(const Score& score) {
  double end = score.loopSeconds;
  for (const Stroke& stroke : score.strokes)
    end = std::max(end, stroke.at + lengthOf(*stroke.layer, stroke.note));
  constexpr double settling = 0.05;
  const bool stereo = score.loopSeconds > 0;
  std::vector channels(stereo ? 2 : 1, Signal(toSamples(end + score.reverb.seconds + settling)));
  for (const Stroke& stroke : score.strokes) {
    const Signal signal = synthesise(*stroke.layer, stroke.note, stroke.seed);
    const std::size_t from = toSamples(stroke.at);
    for (std::size_t side = 0; side < channels.size(); ++side) {
      const double share = stereo ? std::sqrt(1 + (side == 0 ? -stroke.pan : stroke.pan)) : 1;
      const auto gain = static_cast<float>(stroke.gain * share);
      for (std::size_t i = 0; i < signal.size(); ++i) channels[side][from + i] += gain * signal[i];
    }
  }
  return channels;
}

Signal above(Signal signal, double frequency, double resonance) {
  Filter filter;
  filter.tune(frequency, resonance);
  for (float& sample : signal) sample = static_cast<float>(filter.pass(sample).high);
  return signal;
}

Signal folded(const Signal& signal, std::size_t length) {
  Signal loop(length);
  for (std::size_t i = 0; i < signal.size(); ++i) loop[i % length] += signal[i];
  return loop;
}

/// Halves the rate, through a windowed sinc that reads the signal as a ring.
Signal halved(const Signal& signal) {
  constexpr int reach = 31;
  std::array<float, 2 * reach + 1> taps{};
  for (int i = -reach; i <= reach; ++i) {
    const double window = 0.54 + 0.46 * std::cos(std::numbers::pi * i / reach);
    const double sinc =
        i == 0 ? 0.45 : std::sin(0.45 * std::numbers::pi * i) / (std::numbers::pi * i);
    taps[i + reach] = static_cast<float>(window * sinc);
  }
  Signal ring(signal.end() - reach, signal.end());
  ring.insert(ring.end(), signal.begin(), signal.end());
  ring.insert(ring.end(), signal.begin(), signal.begin() + reach);
  Signal out(signal.size() / 2);
  for (std::size_t i = 0; i < out.size(); ++i)
    for (std::size_t tap = 0; tap < taps.size(); ++tap) out[i] += taps[tap] * ring[2 * i + tap];
  return out;
}

/// The RMS as the ear weighs it: deaf to rumble, and keen on the highs.
double heardLevel(const Signal& signal, std::size_t window) {
  Signal weighted = above(signal, 90.0 / bakedRate, 0.5);
  const Signal highs = above(weighted, 1500.0 / bakedRate, 0.5);
  for (std::size_t i = 0; i < highs.size(); ++i) weighted[i] += 0.7F * highs[i];
  return loudest(weighted, window);
}

/// Rounds off what would come near full scale.
std::int16_t quantised(double sample) {
  constexpr double knee = 0.55;
  constexpr double room = 0.3;
  if (const double over = std::abs(sample) - knee; over > 0)
    sample = std::copysign(knee + room * std::tanh(over / room), sample);
  return static_cast<std::int16_t>(std::lround(sample * 32767));
}

/// Cuts the tail where it is 36 dB under the loudest moment, and closes both ends on zero.
void trim(Signal& signal) {
  constexpr std::size_t block = 256;
  const double floor = loudest(signal, block) / 63;
  std::size_t length = signal.size() / block * block;
  const auto end = [&] { return signal.begin() + static_cast<std::ptrdiff_t>(length); };
  while (length > block && loudest(Signal(end() - block, end()), block) < floor) length -= block;
  signal.resize(length);
  const std::size_t fade = length / 6;
  for (std::size_t i = 0; i < fade; ++i)
    signal[length - 1 - i] *= static_cast<float>(i) / static_cast<float>(fade);
  signal[0] = 0;
}

} // namespace

Recording mix(const Score& score) {
  const bool loops = score.loopSeconds > 0;
  std::vector<Signal> channels = perform(score);
  reverberate(channels, score.reverb);
  double power = 0;
  for (Signal& channel : channels) {
    channel = above(std::move(channel), 35.0 / workingRate, 0.7);
    if (loops) channel = folded(channel, toSamples(score.loopSeconds) / 2 * 2);
    channel = halved(channel);
    if (!loops) trim(channel);
    power += std::pow(heardLevel(channel, loops ? channel.size() : bakedRate / 8), 2);
  }
  const double level = std::sqrt(power / static_cast<double>(channels.size()));
  const double gain = std::pow(10, score.loudness / 20) / std::max(level, 1e-9);

  Recording recording{.channels = static_cast<unsigned>(channels.size())};
  for (std::size_t i = 0; i < channels[0].size(); ++i)
    for (const Signal& channel : channels)
      recording.samples.push_back(quantised(gain * channel[i]));
  return recording;
}

} // namespace kata::baker
