#pragma once
// Notes as a recipe writes them: `1 - 3 5+1' | 4/3 . ~2! -`.

#include "sound/layer.hpp"

#include <span>

namespace kata::baker {

struct Scale {
  double tonic = 146.83;
  std::array<int, 7> semitones{0, 2, 3, 5, 7, 9, 10};
};

/// Reads `TONIC MODE`. Throws SourceError.
Scale readScale(Call& call);

/// Times are in steps.
struct Tone {
  double at = 0;
  double length = 0;
  double hertz = 0;
  double slideFrom = 0;
  double gain = 1;
  int string = 0; ///< its place in a chord
};

struct Melody {
  std::vector<Tone> tones;
  int steps = 0;
};

/// `bar` is the number of steps between two `|`. Throws SourceError.
Melody readMelody(std::span<const Word> words, const Scale& scale, int bar);

} // namespace kata::baker
