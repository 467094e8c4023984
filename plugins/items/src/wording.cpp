#include "wording.hpp"

#include <kata/text.hpp>

#include <algorithm>

namespace kata::items {

std::string filled(std::string_view text, std::initializer_list<Blank> blanks) {
  std::string result;
  while (!text.empty()) {
    const std::size_t end = text.starts_with('{') ? text.find('}') : std::string_view::npos;
    const Blank* blank = end == std::string_view::npos
                             ? blanks.end()
                             : std::ranges::find(blanks, text.substr(1, end - 1), &Blank::name);
    const bool known = blank != blanks.end();
    result.append(known ? blank->value : text.substr(0, 1));
    text.remove_prefix(known ? end + 1 : 1);
  }
  return result;
}

std::vector<std::string> fitted(std::string_view text, int width, TextSize size, int mostLines) {
  if (text.empty() || mostLines <= 0) return {};
  std::vector<std::string> lines = wrapText(text, width, size);
  if (std::ssize(lines) <= mostLines) return lines;
  lines.resize(mostLines);
  lines.back() = std::string(firstCells(lines.back(), width / fontMetrics(size).advance - 1)) + "…";
  return lines;
}

} // namespace kata::items
