#include "sound/spectrogram.hpp"

#include "sound/filter.hpp"

#include <fmt/format.h>

namespace kata::baker {
namespace {

constexpr int waveHeight = 64;
constexpr int rowsAnOctave = 36;
constexpr int rows = 8 * rowsAnOctave;

double decibels(double level) {
  return 20 * std::log10(std::max(level, 1e-6));
}

Colour heat(double level) {
  const double share = 1 + (decibels(level) + 18) / 54;
  const auto channel = [&](double from) {
    return static_cast<Colour>(255 * std::clamp((share - from) * 2.2, 0.0, 1.0));
  };
  return channel(0) << 24 | channel(0.35) << 16 | channel(0.65) << 8 | 0xff;
}

/// The signal's peak in each of `width` columns.
template <class Pass>
std::vector<double> peaks(const Recording& recording, int width, Pass pass) {
  std::vector<double> columns(width);
  const auto& samples = recording.samples;
  for (std::size_t i = 0; i < samples.size(); i += recording.channels) {
    double& peak = columns[i * width / samples.size()];
    peak = std::max(peak, std::abs(pass(samples[i] / 32768.0)));
  }
  return columns;
}

} // namespace

Canvas spectrogram(const Recording& recording) {
  const bool music = recording.channels > 1;
  const int width = music ? 1000 : 240;
  const auto wave = peaks(recording, width, [](double sample) { return sample; });
  std::vector<std::vector<double>> bands;
  for (int row = 0; row < rows; ++row) {
    std::array<Filter, 2> filters;
    const double frequency = 0.5 * std::exp2(-(row + 1.0) / rowsAnOctave);
    for (Filter& filter : filters) filter.tune(frequency, music ? 24 : 6);
    bands.push_back(peaks(recording, width, [&](double sample) {
      return filters[1].pass(filters[0].pass(sample).band).band;
    }));
  }
  return Canvas::from(width, waveHeight + rows, [&](int x, int y) -> Colour {
    if (y >= waveHeight) return heat(bands[y - waveHeight][x]);
    return std::abs(2.0 * y / waveHeight - 1) <= wave[x] ? 0x8fd8ffff : 0x202030ff;
  });
}

std::string figures(const Recording& recording) {
  double peak = 0;
  double power = 0;
  for (const double sample : recording.samples) {
    peak = std::max(peak, std::abs(sample));
    power += sample * sample;
  }
  const auto count = static_cast<double>(recording.samples.size());
  return fmt::format("{:.2f} s, peak {:.1f} dB, RMS {:.1f} dB",
                     count / recording.channels / bakedRate, decibels(peak / 32768),
                     decibels(std::sqrt(power / count) / 32768));
}

} // namespace kata::baker
