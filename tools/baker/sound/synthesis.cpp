// Turns a layer into samples: source, drive, filters, envelope.

#include "sound/filter.hpp"
#include "sound/layer.hpp"

namespace kata::baker {
namespace {

/// Sweeps move once in this many samples.
constexpr std::size_t stride = 16;

class Dice {
public:
  explicit Dice(std::uint32_t seed) : seed_(static_cast<int>(seed)) {}
  /// From -1 to 1.
  double roll() { return 2 * noise(rolls_++, 0, seed_) - 1; }

private:
  int seed_;
  int rolls_ = 0;
};

double secondsAt(std::size_t sample) {
  return static_cast<double>(sample) / workingRate;
}

double along(const Sweep& sweep, std::size_t sample, std::size_t length) {
  if (sweep.size() == 1) return sweep[0];
  const double place =
      static_cast<double>(sample * (sweep.size() - 1)) / static_cast<double>(length);
  const auto stop = static_cast<std::size_t>(place);
  return sweep[stop] * std::pow(sweep[stop + 1] / sweep[stop], place - std::floor(place));
}

/// For each stride, the turns of the waveform in one sample.
std::vector<double> pitchLine(const Layer& layer, const Note& note, std::size_t length,
                              Dice& dice) {
  constexpr double slideTime = 0.045;
  constexpr double vibratoOnset = 0.5; // a player finds the note first
  std::vector<double> line;
  double wander = 0;
  for (std::size_t i = 0; i < length; i += stride) {
    const double time = secondsAt(i);
    double hertz = layer.pitch.empty() ? note.hertz : along(layer.pitch, i, length);
    if (note.slideFrom > 0)
      hertz *= std::pow(note.slideFrom / note.hertz, std::exp(-time / slideTime));
    wander += 0.08 * (6 * dice.roll() - wander);
    const double onset = layer.held ? std::min(time / vibratoOnset, 1.0) : 1;
    const double semitones =
        layer.rough * wander +
        onset * layer.vibrato.depth * std::sin(fullTurn * layer.vibrato.rate * time);
    line.push_back(std::min(hertz * layer.ratio * std::exp2(semitones / 12) / workingRate, 0.45));
  }
  return line;
}

double fraction(double turns) {
  return turns - std::floor(turns);
}

/// A ramp whose drop is rounded over two samples, so that it aliases little.
double saw(double phase, double step) {
  const double after = phase / step - 1;
  const double before = (phase - 1) / step + 1;
  return 2 * phase - 1 + (after < 0 ? after * after : 0) - (before > 0 ? before * before : 0);
}

double pulse(double phase, double step, double width) {
  return saw(phase, step) - saw(fraction(phase + width), step);
}

/// The partials of struck bronze. The higher die sooner.
double bell(double turns, double step, double progress) {
  constexpr std::array ratios{1.0, 1.004, 2.0, 2.76, 4.07, 5.4};
  double sum = 0;
  for (const double ratio : ratios)
    if (ratio * step < 0.25)
      sum += std::sin(fullTurn * turns * ratio) * std::exp(-progress * 2 * (ratio - 1)) / ratio;
  return sum / 2;
}

double wave(Source source, double turns, double step, double progress, Dice& dice) {
  const double phase = fraction(turns);
  switch (source) {
    case Source::Triangle: return 4 * std::abs(fraction(phase + 0.75) - 0.5) - 1;
    case Source::Saw: return saw(phase, step);
    case Source::Square: return pulse(phase, step, 0.5);
    case Source::Reed: return pulse(phase, step, 0.42);
    case Source::Bell: return bell(turns, step, progress);
    case Source::Noise: return dice.roll();
    case Source::Crackle: return (dice.roll() + 1) / 2 < step ? dice.roll() : 0;
    default: return std::sin(fullTurn * phase);
  }
}

void oscillate(Signal& out, const Layer& layer, const std::vector<double>& line, Dice& dice) {
  double turns = 0;
  for (std::size_t i = 0; i < out.size(); ++i) {
    const double step = line[i / stride];
    const double progress = static_cast<double>(i) / static_cast<double>(out.size());
    double bend = 0;
    if (layer.fm.depth > 0)
      bend =
          layer.fm.depth * (1 - progress) * std::sin(fullTurn * turns * layer.fm.rate) / fullTurn;
    out[i] = static_cast<float>(wave(layer.source, turns + bend, step, progress, dice));
    turns += step;
  }
}

/// Karplus and Strong's string: one period, heard again and again and duller each time.
void pluck(Signal& out, const std::vector<double>& line, Dice& dice) {
  constexpr double pluckedAt = 0.17; // of the string's length
  constexpr double loss = 0.24;
  const double period = 1 / line[0];
  const auto before = [&](double place) {
    if (place < 0) return 0.0;
    const auto whole = static_cast<std::size_t>(place);
    return out[whole] + (out[whole + 1] - out[whole]) * fraction(place);
  };
  double scrape = 0;
  for (std::size_t i = 0; i < out.size(); ++i) {
    const auto now = static_cast<double>(i);
    double value = 0;
    if (now < period) {
      scrape += 0.3 * (dice.roll() - scrape);
      value = (now < period * pluckedAt ? 1 - pluckedAt : -pluckedAt) + 0.35 * scrape;
    }
    const double echo = now - std::max(1 / line[i / stride], 4.0);
    value += (1 - 2 * loss) * before(echo) + loss * (before(echo - 1) + before(echo + 1));
    out[i] = static_cast<float>(value);
  }
}

void filter(Signal& signal, const Sweep& sweep, double resonance, double Filter::Bands::* band) {
  if (sweep.empty()) return;
  Filter state;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    if (i == 0 || (sweep.size() > 1 && i % stride == 0))
      state.tune(along(sweep, i, signal.size()) / workingRate, resonance);
    signal[i] = static_cast<float>(state.pass(signal[i]).*band);
  }
}

void voice(Signal& signal, const Layer& layer) {
  if (layer.vowels.empty()) return;
  constexpr std::array strengths{1.0F, -0.6F, 0.25F}; // in step, they would cancel between peaks
  Signal sum(signal.size());
  for (std::size_t formant = 0; formant < strengths.size(); ++formant) {
    Sweep sweep;
    for (const auto& vowel : layer.vowels) sweep.push_back(vowel[formant]);
    Signal band = signal;
    filter(band, sweep, 5 + 2 * static_cast<double>(formant), &Filter::Bands::band);
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += strengths[formant] * band[i];
  }
  signal = std::move(sum);
}

/// It starts and ends at zero, so nothing clicks.
void envelop(Signal& signal, const Layer& layer, const Note& note) {
  const double length = secondsAt(signal.size());
  const double fallsFrom = layer.held ? note.seconds : layer.attack + layer.hold;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    const double time = secondsAt(i);
    double level = 1;
    if (const double rise = time / layer.attack; rise < 1) level = rise * rise * (3 - 2 * rise);
    if (time > fallsFrom) {
      const double left = (length - time) / (length - fallsFrom);
      level *= left * left * (0.3 + 0.7 * left * left * left);
    }
    if (layer.tremolo.depth > 0)
      level *= 1 - layer.tremolo.depth * (1 - std::cos(fullTurn * layer.tremolo.rate * time)) / 2;
    signal[i] *= static_cast<float>(level);
  }
}

void normalise(Signal& signal) {
  const double level = loudest(signal, toSamples(0.03));
  if (level > 1e-9)
    for (float& sample : signal) sample /= static_cast<float>(level);
}

} // namespace

double loudest(const Signal& signal, std::size_t window) {
  double sum = 0;
  double most = 0;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    sum += signal[i] * signal[i];
    if (i >= window) sum -= signal[i - window] * signal[i - window];
    most = std::max(most, sum);
  }
  return std::sqrt(most / static_cast<double>(window));
}

Signal synthesise(const Layer& layer, const Note& note, std::uint32_t seed) {
  Signal signal(toSamples(lengthOf(layer, note)));
  Dice dice(seed);
  const auto line = pitchLine(layer, note, signal.size(), dice);
  if (layer.source == Source::Pluck)
    pluck(signal, line, dice);
  else
    oscillate(signal, layer, line, dice);
  if (layer.drive > 0)
    for (float& sample : signal) sample = std::tanh(sample * static_cast<float>(layer.drive));
  voice(signal, layer);
  filter(signal, layer.bandpass, layer.resonance, &Filter::Bands::band);
  // A band's skirts are shallow, and would leave noise hissing far above it.
  filter(signal, layer.bandpass, layer.resonance, &Filter::Bands::band);
  const double edge = layer.bandpass.empty() ? layer.resonance : 0.7;
  filter(signal, layer.highpass, edge, &Filter::Bands::high);
  filter(signal, layer.lowpass, edge, &Filter::Bands::low);
  envelop(signal, layer, note);
  normalise(signal);
  return signal;
}

} // namespace kata::baker
