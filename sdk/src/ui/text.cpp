#include <kata/text.hpp>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace kata {
namespace {

constexpr char32_t invalid = boost::locale::utf::illegal;

/// Takes one code point off the front of the text.
char32_t take(std::string_view& text) {
  const char* next = text.data();
  const auto point = boost::locale::utf::utf_traits<char>::decode(next, text.data() + text.size());
  const bool valid = boost::locale::utf::is_valid_codepoint(point);
  text.remove_prefix(valid ? next - text.data() : 1);
  return valid ? point : invalid;
}

struct Block {
  char32_t first;
  char32_t last;
  int cells;
};

// The C library's wcwidth depends on the locale and its version; gameplay must not.
constexpr std::array<Block, 19> blocks{{
    {0x0000, 0x001f, 0},   {0x007f, 0x009f, 0},   {0x0300, 0x036f, 0},   {0x0483, 0x0489, 0},
    {0x0591, 0x05bd, 0},   {0x1100, 0x115f, 2},   {0x1dc0, 0x1dff, 0},   {0x200b, 0x200f, 0},
    {0x20d0, 0x20ff, 0},   {0x2e80, 0xa4cf, 2},   {0xac00, 0xd7a3, 2},   {0xf900, 0xfaff, 2},
    {0xfe00, 0xfe0f, 0},   {0xfe30, 0xfe6f, 2},   {0xfeff, 0xfeff, 0},   {0xff01, 0xff60, 2},
    {0x1f300, 0x1faff, 2}, {0x20000, 0x3fffd, 2}, {invalid, invalid, 0},
}};

template <class Visit>
void eachLine(std::string_view text, Visit visit) {
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find('\n');
    visit(text.substr(0, end));
  }
}

void wrapLine(std::string_view line, int cells, std::vector<std::string>& lines) {
  do {
    std::string_view head = firstCells(line, cells);
    if (head.empty()) head = firstCells(line, 2);
    if (head.size() < line.size() && line[head.size()] != ' ') {
      const std::size_t space = head.rfind(' ');
      if (space != std::string_view::npos && head.find_first_not_of(' ') < space)
        head = head.substr(0, space);
    }
    line.remove_prefix(head.size());
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    lines.emplace_back(head.substr(0, head.find_last_not_of(' ') + 1));
  } while (!line.empty());
}

int cellsIn(int width, TextSize size) {
  return std::max(1, width / fontMetrics(size).advance);
}

std::string trailingOff(std::string_view text, int cells) {
  return std::string(firstCells(text, cells - 1)) + "…";
}

} // namespace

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
    if (const char32_t point = take(text); point != invalid) points.push_back(point);
  return points;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t point = take(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (point == '\n' || point == '\t')
      shown += point == '\t' ? " " : text.starts_with("  ") ? "\n" : "\n  ";
    else if (point < ' ' || (point >= 0x7f && point <= 0x9f) || point == invalid)
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.back()));
    else
      shown += bytes;
  }
  return shown;
}

bool isUtf8(std::string_view text) {
  while (!text.empty())
    if (take(text) == invalid) return false;
  return true;
}

int cellsOf(char32_t codePoint) {
  const auto* block = std::ranges::lower_bound(blocks, codePoint, {}, &Block::last);
  return block != blocks.end() && codePoint >= block->first ? block->cells : 1;
}

int cellCount(std::string_view text) {
  int cells = 0;
  while (!text.empty()) cells += cellsOf(take(text));
  return cells;
}

std::string_view firstCells(std::string_view text, int cells) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t taken = text.size() - rest.size();
    cells -= cellsOf(take(rest));
    if (cells < 0) return text.substr(0, taken);
  }
  return text;
}

std::string cutToCells(std::string_view text, int cells) {
  return cellCount(text) <= cells ? std::string(text) : trailingOff(text, cells);
}

int textWidth(std::string_view text, TextSize size) {
  int widest = 0;
  eachLine(text, [&](std::string_view line) { widest = std::max(widest, cellCount(line)); });
  return widest * fontMetrics(size).advance;
}

std::vector<std::string> wrapText(std::string_view text, int width, TextSize size) {
  const int cells = cellsIn(width, size);
  std::vector<std::string> lines;
  eachLine(text, [&](std::string_view line) { wrapLine(line, cells, lines); });
  return lines;
}

std::vector<std::string> wrapWithin(std::string_view text, int width, TextSize size,
                                    int mostLines) {
  if (text.empty() || mostLines <= 0) return {};
  std::vector<std::string> lines = wrapText(text, width, size);
  if (std::ssize(lines) <= mostLines) return lines;
  lines.resize(mostLines);
  lines.back() = trailingOff(lines.back(), cellsIn(width, size));
  return lines;
}

std::string cutToFit(std::string_view text, int width, TextSize size) {
  return cutToCells(text.substr(0, text.find('\n')), cellsIn(width, size));
}

} // namespace kata
