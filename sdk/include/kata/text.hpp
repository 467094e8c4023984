#pragma once
// Measuring and wrapping UTF-8 with no window. The font is monospaced, and `display` sets every
// glyph on these same cells, so what fits here fits on screen.

#include <kata/events/screen.hpp>

namespace kata {

struct FontMetrics {
  int advance;    ///< the width of one cell, in canvas pixels
  int height;     ///< the font's size
  int lineHeight; ///< from one line to the next
};
FontMetrics fontMetrics(TextSize size);

/// Bytes that are not UTF-8 are dropped.
std::u32string codePoints(std::string_view text);
bool isUtf8(std::string_view text);
/// Without the spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);
/// Without the mark that some editors put at the start of a UTF-8 file.
inline std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}
/// For matching keywords and file names. Only A to Z change.
std::string lowerCase(std::string_view text);

/// The text as it may go to a terminal or a log. A control character or a byte that is not UTF-8
/// is spelt out, as in \x1b, and every line but the first is indented, so that it passes for none
/// of the program's own.
std::string printable(std::string_view text);
/// 0 for a combining or invisible character, 2 for a wide one, otherwise 1, as utf8proc has it.
int cellsOf(char32_t codePoint);
/// The cells of one line.
int cellCount(std::string_view text);
/// The start of the text that fits in so many cells, never part of a character.
std::string_view firstCells(std::string_view text, int cells);
/// The text, or as much of it as fits in so many cells and an ellipsis.
std::string cutToCells(std::string_view text, int cells);

/// The width of the longest line, in canvas pixels.
int textWidth(std::string_view text, TextSize size);
/// Breaks at newlines and where Unicode's line-breaking rules allow, as after a space or a hyphen
/// and between ideographs. It breaks inside a word only if that is longer than a line.
std::vector<std::string> wrapText(std::string_view text, int width, TextSize size);
/// The same in at most so many lines, ending in an ellipsis if it is cut. An empty text has none.
std::vector<std::string> wrapWithin(std::string_view text, int width, TextSize size, int mostLines);
/// The first line, cut to a width with an ellipsis.
std::string cutToFit(std::string_view text, int width, TextSize size);
/// One text, with a newline between each line and the next.
std::string joinLines(std::span<const std::string> lines);

} // namespace kata
