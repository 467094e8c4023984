#include "utf8.hpp"

#include <kata/detail/unicode.hpp>
#include <kata/text.hpp>

#include <algorithm>

namespace kata {

int cellsOf(char32_t codePoint) {
  return kataUnicode()->cells(codePoint);
}

int cellCount(std::string_view text) {
  int cells = 0;
  while (!text.empty()) cells += cellsOf(utf8::take(text));
  return cells;
}

std::string_view firstCells(std::string_view text, int cells) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t taken = text.size() - rest.size();
    cells -= cellsOf(utf8::take(rest));
    if (cells < 0) return text.substr(0, taken);
  }
  return text;
}

std::string cutToCells(std::string_view text, int cells) {
  if (cellCount(text) <= cells) return std::string(text);
  return std::string(firstCells(text, cells - 1)) + "…";
}

int textWidth(std::string_view text, TextSize size) {
  int widest = 0;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find('\n');
    widest = std::max(widest, cellCount(text.substr(0, end)));
  }
  return widest * fontMetrics(size).advance;
}

std::string cutToFit(std::string_view text, int width, TextSize size) {
  return cutToCells(text.substr(0, text.find('\n')),
                    std::max(1, width / fontMetrics(size).advance));
}

} // namespace kata
