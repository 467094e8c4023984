#include "utf8.hpp"

#include <kata/text.hpp>

#include <fmt/ranges.h>

namespace kata {

FontMetrics fontMetrics(TextSize size) {
  switch (size) {
    case TextSize::SMALL: return {6, 12, 13};
    case TextSize::LARGE: return {12, 24, 26};
    case TextSize::TITLE: return {16, 32, 34};
    default: return {8, 14, 16};
  }
}

std::u32string codePoints(std::string_view text) {
  std::u32string points;
  while (!text.empty())
    if (const char32_t point = utf8::take(text); point != utf8::invalid) points.push_back(point);
  return points;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  return lower;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t point = utf8::take(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (point == '\n' || point == '\t')
      shown += point == '\t' ? " " : text.starts_with("  ") ? "\n" : "\n  ";
    else if (point < ' ' || (point >= 0x7f && point <= 0x9f) || point == utf8::invalid)
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.back()));
    else
      shown += bytes;
  }
  return shown;
}

bool isUtf8(std::string_view text) {
  while (!text.empty())
    if (utf8::take(text) == utf8::invalid) return false;
  return true;
}

std::string joinLines(std::span<const std::string> lines) {
  return fmt::to_string(fmt::join(lines, "\n"));
}

} // namespace kata
