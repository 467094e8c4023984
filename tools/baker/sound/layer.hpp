#pragma once
// One source of sound with its envelope and filters: a line of a recipe.

#include "art/call.hpp"

#include <cstdint>

namespace kata::baker {

/// Layers are made at twice the rate of the baked file, which keeps their aliases out of it.
inline constexpr int bakedRate = 22'050;
inline constexpr int workingRate = 2 * bakedRate;

using Signal = std::vector<float>;

/// Frequencies that are glided through, evenly, over a layer's length. Empty for none.
using Sweep = std::vector<double>;

enum class Source { Sine, Triangle, Saw, Square, Reed, Pluck, Bell, Noise, Crackle };

struct Wobble {
  double rate = 0;
  double depth = 0;
};

struct Layer {
  Source source = Source::Sine;
  double seconds = 0;
  double at = 0;
  double gain = 1;
  Sweep pitch; ///< hertz; if empty, that of the note
  double ratio = 1;
  double attack = 0.002;
  double hold = 0;
  bool held = false; ///< it also holds for as long as its note lasts
  Sweep lowpass;
  Sweep highpass;
  Sweep bandpass;
  double resonance = 0.8;
  std::vector<std::array<double, 3>> vowels; ///< the formants of each
  Wobble vibrato;
  Wobble tremolo;
  Wobble fm;
  double rough = 0;
  double drive = 0;
  int repeats = 1;
  double every = 0;
};

struct Note {
  double hertz = 220;
  double seconds = 0;
  double slideFrom = 0; ///< hertz, or 0
};

std::optional<Source> sourceNamed(std::string_view name);
/// The sources' names, for a message.
std::string sourceNames();

/// Reads `SECONDS [OPTION]...`. Throws SourceError.
Layer readLayer(Source source, Call& call);
/// Reads a number, and refuses it if it is out of range.
double readWithin(Call& call, double least, double most);
/// Reads hertz, or a note such as D3, Bb2 or Fs4.
double readPitch(Call& call);

inline double lengthOf(const Layer& layer, const Note& note) {
  return layer.seconds + (layer.held ? note.seconds : 0);
}

/// The layer at the working rate. Its loudest moment has an RMS of 1, whatever its filters did.
Signal synthesise(const Layer& layer, const Note& note, std::uint32_t seed);

/// The RMS of the loudest stretch of this many samples.
double loudest(const Signal& signal, std::size_t window);

inline std::size_t toSamples(double seconds) {
  return static_cast<std::size_t>(nearest(seconds * workingRate));
}

} // namespace kata::baker
