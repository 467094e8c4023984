#include "sound/layer.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace kata::baker {
namespace {

constexpr double longest = 20;
constexpr double lowestHertz = 1;
constexpr double highestHertz = 10'000;

struct NamedSource {
  std::string_view name;
  Source source;
};
constexpr std::array<NamedSource, 9> sources{{{"sine", Source::Sine},
                                              {"triangle", Source::Triangle},
                                              {"saw", Source::Saw},
                                              {"square", Source::Square},
                                              {"reed", Source::Reed},
                                              {"pluck", Source::Pluck},
                                              {"bell", Source::Bell},
                                              {"noise", Source::Noise},
                                              {"crackle", Source::Crackle}}};

struct Vowel {
  std::string_view name;
  std::array<double, 3> formants;
};
constexpr std::array<Vowel, 5> vowels{{{"a", {730, 1090, 2440}},
                                       {"e", {530, 1840, 2480}},
                                       {"i", {290, 2200, 3000}},
                                       {"o", {470, 800, 2600}},
                                       {"u", {320, 720, 2300}}}};

std::optional<double> noteHertz(std::string_view name) {
  const auto letter = std::string_view("C D EF G A B").find(name.substr(0, 1));
  if (name.size() < 2 || name.size() > 3 || letter == std::string_view::npos) return std::nullopt;
  if (name.back() < '0' || name.back() > '8') return std::nullopt;
  int fromMiddleA = static_cast<int>(letter) - 9 + 12 * (name.back() - '4');
  if (name.size() == 3) {
    if (name[1] != 'b' && name[1] != 's') return std::nullopt;
    fromMiddleA += name[1] == 's' ? 1 : -1;
  }
  return 440 * std::exp2(fromMiddleA / 12.0);
}

double hertzOf(const Call& call, std::string_view text) {
  if (const auto hertz = noteHertz(text)) return *hertz;
  double hertz = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), hertz);
  if (error == std::errc{} && stop == text.end() && hertz >= lowestHertz && hertz <= highestHertz)
    return hertz;
  call.fail(fmt::format("'{}' is not a pitch", text),
            fmt::format("Write hertz from {} to {}, or a note such as D3, Bb2 or Fs4.", lowestHertz,
                        highestHertz));
}

template <class Read>
auto readGlide(Call& call, Read read) {
  const std::string text = call.text();
  std::vector<decltype(read(text))> stops;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find('>', from), text.size());
    stops.push_back(read(text.substr(from, to - from)));
    from = to + 1;
  }
  return stops;
}

Sweep readSweep(Call& call) {
  return readGlide(call, [&](const std::string& stop) { return hertzOf(call, stop); });
}

auto readVowels(Call& call) {
  return readGlide(call, [&](const std::string& stop) {
    const Vowel* vowel = entryNamed(vowels, stop);
    if (!vowel)
      call.fail(fmt::format("'{}' is not a vowel", stop), fmt::format("Use {}.", namesIn(vowels)));
    return vowel->formants;
  });
}

Wobble readWobble(Call& call, double fastest, double deepest) {
  return {readWithin(call, 0, fastest), readWithin(call, 0, deepest)};
}

void readRepeat(Call& call, Layer& layer) {
  layer.repeats = call.integerIn(1, 64);
  layer.every = readWithin(call, 0.001, longest);
}

struct Option {
  std::string_view name;
  void (*read)(Call&, Layer&);
};
constexpr std::array<Option, 18> options{{
    {"pitch", [](Call& call, Layer& it) { it.pitch = readSweep(call); }},
    {"ratio", [](Call& call, Layer& it) { it.ratio = readWithin(call, 0.05, 32); }},
    {"at", [](Call& call, Layer& it) { it.at = readWithin(call, 0, longest); }},
    {"gain", [](Call& call, Layer& it) { it.gain = readWithin(call, 0.001, 10); }},
    {"attack", [](Call& call, Layer& it) { it.attack = readWithin(call, 0.0005, longest); }},
    {"hold", [](Call& call, Layer& it) { it.hold = readWithin(call, 0, longest); }},
    {"held", [](Call&, Layer& it) { it.held = true; }},
    {"lowpass", [](Call& call, Layer& it) { it.lowpass = readSweep(call); }},
    {"highpass", [](Call& call, Layer& it) { it.highpass = readSweep(call); }},
    {"bandpass", [](Call& call, Layer& it) { it.bandpass = readSweep(call); }},
    {"resonance", [](Call& call, Layer& it) { it.resonance = readWithin(call, 0.3, 40); }},
    {"vowel", [](Call& call, Layer& it) { it.vowels = readVowels(call); }},
    {"vibrato", [](Call& call, Layer& it) { it.vibrato = readWobble(call, 200, 12); }},
    {"tremolo", [](Call& call, Layer& it) { it.tremolo = readWobble(call, 200, 1); }},
    {"fm", [](Call& call, Layer& it) { it.fm = readWobble(call, 16, 16); }},
    {"rough", [](Call& call, Layer& it) { it.rough = readWithin(call, 0, 12); }},
    {"drive", [](Call& call, Layer& it) { it.drive = readWithin(call, 0, 20); }},
    {"repeat", readRepeat},
}};

} // namespace

std::optional<Source> sourceNamed(std::string_view name) {
  const NamedSource* found = entryNamed(sources, name);
  return found ? std::optional(found->source) : std::nullopt;
}

std::string sourceNames() {
  return namesIn(sources);
}

double readWithin(Call& call, double least, double most) {
  const double value = call.number();
  if (value < least || value > most)
    call.fail(fmt::format("{} is out of range", value),
              fmt::format("Write a number from {} to {}.", least, most));
  return value;
}

double readPitch(Call& call) {
  return hertzOf(call, call.text());
}

Layer readLayer(Source source, Call& call) {
  Layer layer{.source = source, .seconds = readWithin(call, 0.005, longest)};
  while (call.more()) {
    const std::string name = call.text();
    const Option* option = entryNamed(options, name);
    if (!option)
      call.fail(fmt::format("unknown option '{}'", name), fmt::format("Use {}.", namesIn(options)));
    option->read(call, layer);
  }
  if (layer.attack + layer.hold >= layer.seconds && !layer.held)
    call.fail("the attack and the hold leave the layer no time to die away",
              "Shorten them, or lengthen the layer.");
  return layer;
}

} // namespace kata::baker
