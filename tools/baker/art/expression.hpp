#pragma once

#include "source.hpp"

#include <map>
#include <optional>

namespace kata::baker {

/// An argument keeps both readings, because `123` is a number and also a ramp of colours.
struct Value {
  std::string text;
  std::optional<double> number;
};
using Variables = std::map<std::string, Value, std::less<>>;

/// Reads a word as arithmetic. Throws SourceError.
double evaluate(const Word& word, const Variables& variables);

/// Replaces each `{name}` or `{arithmetic}` in a word. Throws SourceError.
std::string expand(const Word& word, const Variables& variables);

/// Rounds halves up, and forgives the last bits of a sine, so every machine bakes alike.
int nearest(double value);

/// A fixed hash of its arguments, in [0, 1).
double noise(int x, int y, int seed);

} // namespace kata::baker
