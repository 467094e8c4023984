#include "console/transcript.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::devtools {

void Transcript::print(std::string_view text, Tone tone) {
  if (cellCount(text) <= columns && text.find('\n') == std::string_view::npos) {
    lines.push_back({std::string(text), tone}); // with its indent, which wrapping would drop
  } else {
    const int width = columns * fontMetrics(TextSize::SMALL).advance;
    for (std::string& line : wrapText(text, width, TextSize::SMALL))
      lines.push_back({std::move(line), tone});
  }
  if (lines.size() > mostLines) lines.erase(lines.begin(), lines.end() - mostLines);
  scrolled = 0;
}

void Transcript::error(std::string_view message, std::string_view remedy) {
  print(fmt::format("error: {}", message), Tone::ERROR);
  if (!remedy.empty()) print(fmt::format("  {}", remedy));
}

void Transcript::scroll(int back) {
  scrolled =
      std::clamp(scrolled + back, 0, std::max(0, static_cast<int>(lines.size()) - linesShown));
}

std::span<const Line> Transcript::shown() const {
  const auto upTo = std::span(lines).first(lines.size() - scrolled);
  return upTo.last(std::min<std::size_t>(upTo.size(), linesShown));
}

} // namespace kata::devtools
