#pragma once

#include <kata/describe.hpp>

namespace kata::devtools {

enum class Tone { PLAIN, TYPED, FAINT, ERROR };
KATA_ENUM(Tone, (PLAIN, TYPED, FAINT, ERROR));

struct Line {
  std::string text;
  Tone tone = Tone::PLAIN;
};
KATA_STRUCT(Line, (text, tone));

/// What the console has printed, in lines as wide as it is.
struct Transcript {
  static constexpr int columns = 104;
  static constexpr int linesShown = 9;
  static constexpr std::size_t mostLines = 500;

  std::vector<Line> lines;
  int scrolled = 0; ///< lines back from the newest

  void print(std::string_view text, Tone tone = Tone::PLAIN);
  void error(std::string_view message, std::string_view remedy);
  void scroll(int back);
  std::span<const Line> shown() const;
};
KATA_STRUCT(Transcript, (lines, scrolled));

} // namespace kata::devtools
