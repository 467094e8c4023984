#include "sound/melody.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kata::baker {
namespace {

struct NamedMode {
  std::string_view name;
  std::array<int, 7> semitones;
};
constexpr std::array<NamedMode, 8> modes{{{"ionian", {0, 2, 4, 5, 7, 9, 11}},
                                          {"dorian", {0, 2, 3, 5, 7, 9, 10}},
                                          {"phrygian", {0, 1, 3, 5, 7, 8, 10}},
                                          {"lydian", {0, 2, 4, 6, 7, 9, 11}},
                                          {"mixolydian", {0, 2, 4, 5, 7, 9, 10}},
                                          {"aeolian", {0, 2, 3, 5, 7, 8, 10}},
                                          {"locrian", {0, 1, 3, 5, 6, 8, 10}},
                                          {"hitzaz", {0, 1, 4, 5, 7, 8, 10}}}};

std::vector<std::string_view> split(std::string_view text, char mark) {
  std::vector<std::string_view> pieces;
  for (std::size_t to = 0; (to = text.find(mark)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, to));
    text.remove_prefix(to + 1);
  }
  pieces.push_back(text);
  return pieces;
}

class Staff {
public:
  Staff(const Scale& scale, int bar) : scale_(scale), bar_(bar) {}

  Melody melody;

  void read(const Word& word) {
    if (word.text == "|") return closeBar(word);
    const auto beats = split(word.text, '/');
    const double length = 1 / static_cast<double>(beats.size());
    double at = melody.steps++;
    for (const std::string_view beat : beats) {
      readBeat(word, beat, at, length);
      at += length;
    }
  }

private:
  void closeBar(const Word& word) {
    if (melody.steps % bar_ == 0) return;
    throw SourceError(
        word.place,
        fmt::format("this bar ends {} steps into a bar of {}", melody.steps % bar_, bar_),
        "Count its notes, holds (-) and rests (.), or set 'bar' above.");
  }

  void readBeat(const Word& word, std::string_view beat, double at, double length) {
    auto& tones = melody.tones;
    if (beat == "-") {
      for (std::size_t i = sounding_; i < tones.size(); ++i) tones[i].length += length;
      return;
    }
    sounding_ = tones.size();
    if (beat == ".") return;
    for (const std::string_view note : split(beat, '+')) {
      Tone tone = readTone(word, note);
      tone.at = at;
      tone.length = length;
      tone.string = static_cast<int>(tones.size() - sounding_);
      tones.push_back(tone);
    }
  }

  Tone readTone(const Word& word, std::string_view text) const {
    const auto refuse = [&] {
      return SourceError(word.place, fmt::format("'{}' is neither a note nor a phrase", word.text),
                         "Write a degree from 1 to 7, then any of ' , b s ! ?, as in 5,! or 3b'.");
    };
    Tone tone;
    if (text.starts_with('~')) {
      text.remove_prefix(1);
      tone.slideFrom = melody.tones.empty() ? 0 : melody.tones.back().hertz;
    }
    if (text.empty() || text.size() > 6 || text[0] < '1' || text[0] > '7') throw refuse();
    int semitones = scale_.semitones[text[0] - '1'];
    for (const char mark : text.substr(1)) {
      switch (mark) {
        case '\'': semitones += 12; break;
        case ',': semitones -= 12; break;
        case 's': ++semitones; break;
        case 'b': --semitones; break;
        case '!': tone.gain *= 1.35; break;
        case '?': tone.gain *= 0.55; break;
        default: throw refuse();
      }
    }
    tone.hertz = scale_.tonic * std::exp2(semitones / 12.0);
    return tone;
  }

  Scale scale_;
  int bar_;
  std::size_t sounding_ = 0; ///< the first tone that a hold lengthens
};

} // namespace

Scale readScale(Call& call) {
  const double tonic = readPitch(call);
  const std::string name = call.text();
  const NamedMode* mode = entryNamed(modes, name);
  if (!mode)
    call.fail(fmt::format("unknown mode '{}'", name), fmt::format("Use {}.", namesIn(modes)));
  return {tonic, mode->semitones};
}

Melody readMelody(std::span<const Word> words, const Scale& scale, int bar) {
  Staff staff(scale, bar);
  for (const Word& word : words) staff.read(word);
  return std::move(staff.melody);
}

} // namespace kata::baker
