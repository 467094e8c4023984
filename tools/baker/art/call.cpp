#include "art/call.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata::baker {
namespace {

Colours readColours(const std::string& symbols, Place place) {
  Colours colours;
  for (const char symbol : symbols) {
    const auto colour = paletteColour(symbol);
    if (!colour)
      throw SourceError(place, fmt::format("'{}' is not a colour", symbol),
                        "Use a character from the palette in docs/content/art.md.");
    colours.push_back(*colour);
    ++place.column;
  }
  return colours;
}

} // namespace

void Call::fail(const std::string& problem, const std::string& remedy) const {
  throw SourceError(statement_.words[next_ - 1].place, problem,
                    remedy.empty() ? fmt::format("Write: {} {}", statement_.words[0].text, usage_)
                                   : remedy);
}

const Word& Call::take() {
  if (!more()) fail("an argument is missing after this");
  return statement_.words[next_++];
}

void Call::finish() {
  if (more()) fail(fmt::format("'{}' is one argument too many", take().text));
}

std::string Call::text() {
  return expand(take(), variables_);
}

double Call::number() {
  return evaluate(take(), variables_);
}

Value Call::value() {
  const Word& word = take();
  Value value{expand(word, variables_)};
  try {
    value.number = evaluate({value.text, word.place}, variables_);
  } catch (const SourceError&) {
    // A name or a run of colours. Using it as a number is reported where that happens.
    value.number.reset();
  }
  return value;
}

double Call::positive() {
  const double value = number();
  if (value < 0.001) fail(fmt::format("expected a number above 0, found {}", value));
  return value;
}

int Call::integerIn(int least, int most) {
  const int value = integer();
  if (value < least || value > most)
    fail(fmt::format("expected {} to {}, found {}", least, most, value));
  return value;
}

Colours Call::colours() {
  const Word& word = take();
  return readColours(expand(word, variables_), word.place);
}

Colour Call::colour() {
  const Colours all = colours();
  if (all.size() != 1) fail(fmt::format("expected one colour, found {}", all.size()));
  return all[0];
}

Canvas Call::grid() const {
  std::vector<Colours> rows;
  std::size_t width = 0;
  for (const Statement& row : body()) {
    rows.push_back(readColours(row.words[0].text, row.words[0].place));
    width = std::max(width, rows.back().size());
  }
  if (rows.empty() || std::max(width, rows.size()) > limits::canvasSide)
    fail(fmt::format("the grid is {} by {}", width, rows.size()),
         fmt::format("Give it 1 to {} rows and columns.", limits::canvasSide));
  for (Colours& row : rows) row.resize(width, clear);
  return Canvas::from(static_cast<int>(width), static_cast<int>(rows.size()),
                      [&](int x, int y) { return rows[y][x]; });
}

} // namespace kata::baker
