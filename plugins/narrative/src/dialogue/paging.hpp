#pragma once
// Fitting text to a box, and typing it out.

#include "settings.hpp"

#include <kata/text.hpp>

namespace kata::narrative {

/// At least one page, each of at most `rows` lines joined by newlines. A page ends with a sentence
/// where that leaves it at least half full.
std::vector<std::string> paginate(std::string_view text, int width, int rows, TextSize size);

/// The trimmed text in one to `rows` lines, cut with an ellipsis if need be.
std::vector<std::string> linesWithin(std::string_view text, int width, int rows, TextSize size);

/// Pages are wrapped before they are typed, so no word moves once it has begun to appear.
struct Typewriter {
  std::vector<std::string> pages{""};
  int page = 0;
  int cells = 0;
  float credit = 0;        ///< characters that may still be typed; negative while resting
  std::vector<Rest> rests; ///< that are still to come
  int inkBefore = 0;       ///< of the earlier pages

  std::string_view typed() const { return firstCells(pages[page], cells); }
  bool typing() const { return typed().size() < pages[page].size(); }
  bool onLastPage() const { return page + 1 == std::ssize(pages); }

  /// One tick, at `speed` characters a second or, at 0, all at once. True if any appeared.
  bool type(float speed, const TypingSettings& settings);
  void completePage() { cells = cellCount(pages[page]); }
  void turnPage();
  /// Takes the rests that typing has come to, and returns their seconds.
  float takeRests();
};
KATA_STRUCT(Typewriter, (pages, page, cells, credit, rests, inkBefore));

} // namespace kata::narrative
