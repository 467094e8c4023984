#include "utf8.hpp"

#include <kata/detail/unicode.hpp>
#include <kata/text.hpp>

#include <algorithm>

namespace kata {
namespace {

void wrapLine(std::string_view line, int cells, std::vector<std::string>& lines) {
  const auto add = [&](std::string_view part) {
    lines.emplace_back(part.substr(0, part.find_last_not_of(' ') + 1));
  };
  if (cellCount(line) <= cells) return add(line);

  std::vector<std::uint32_t> points;
  std::vector<std::size_t> offsets{0};
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t point = utf8::take(rest);
    points.push_back(point == utf8::invalid ? 0 : point); // which takes no cell either
    offsets.push_back(line.size() - rest.size());
  }
  std::vector<char> breaks(points.size());
  kataUnicode()->lineBreaks(points.data(), points.size(), breaks.data());

  for (std::size_t start = 0, end = 0; start < points.size(); start = end) {
    std::size_t lastBreak = start;
    bool inked = false; // there is no break after an indent
    for (int used = 0; end < points.size(); ++end) {
      if (inked && breaks[end - 1] != 0) lastBreak = end;
      const int width = cellsOf(points[end]);
      // Spaces hang over the edge, and a line takes one character however narrow it is.
      if (points[end] != ' ' && width > 0 && used > 0 && used + width > cells) break;
      used += width;
      inked = inked || points[end] != ' ';
    }
    if (end < points.size() && lastBreak > start) end = lastBreak;
    add(line.substr(offsets[start], offsets[end] - offsets[start]));
  }
}

int cellsIn(int width, TextSize size) {
  return std::max(1, width / fontMetrics(size).advance);
}

} // namespace

std::vector<std::string> wrapText(std::string_view text, int width, TextSize size) {
  std::vector<std::string> lines;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find('\n');
    wrapLine(text.substr(0, end), cellsIn(width, size), lines);
  }
  return lines;
}

std::vector<std::string> wrapWithin(std::string_view text, int width, TextSize size,
                                    int mostLines) {
  if (text.empty() || mostLines <= 0) return {};
  std::vector<std::string> lines = wrapText(text, width, size);
  if (std::ssize(lines) <= mostLines) return lines;
  lines.resize(mostLines);
  lines.back() = std::string(firstCells(lines.back(), cellsIn(width, size) - 1)) + "…";
  return lines;
}

} // namespace kata
