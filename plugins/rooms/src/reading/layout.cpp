#include "reading/layout.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::rooms {
namespace {

constexpr std::string_view blanks = " \t\r";
constexpr std::string_view example =
    "write `layout: |` and then the rows, indented, with '#' for wall and '.' for floor";

struct Row {
  std::string_view text;
  KataNode start; ///< the line on which it was written

  Node place() const { return Node(&start); }
};

/// Blank lines, and blanks at the end of a line, mean nothing.
void addRows(Node scalar, std::vector<Row>& rows) {
  KataNode start = *scalar.raw();
  std::string_view rest = scalar.text();
  const bool block = start.quoted == 2; // only then are its lines those of the file
  if (block) start.column = 1;
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (block) ++start.line;
    const std::size_t last = line.find_last_not_of(blanks);
    if (last != std::string_view::npos) rows.push_back({line.substr(0, last + 1), start});
  }
}

std::optional<std::vector<Row>> rowsOf(Node layout, Problems& problems) {
  std::vector<Row> rows;
  for (const Node part : layout.isList() ? layout.items() : std::vector{layout}) {
    if (!part.isScalar()) {
      problems.error(part, "a layout is text, or a list of rows in quotes", example);
      return std::nullopt;
    }
    addRows(part, rows);
  }
  return rows;
}

/// The first character of some UTF-8, as a message should show it.
std::string describeCharacter(std::string_view text) {
  if (text.front() == ' ') return "a space";
  if (text.front() == '\t') return "a tab";
  const std::u32string points = codePoints(text.substr(0, 4));
  const auto point = static_cast<std::uint32_t>(points.empty() ? 0 : points.front());
  if (point > ' ' && point < 0x7F) return fmt::format("'{}'", text.front());
  return fmt::format("the character U+{:04X}", point);
}

void checkCharacters(const Row& row, std::size_t number, Problems& problems) {
  const std::size_t column = row.text.find_first_not_of("#.,");
  if (column == std::string_view::npos) return;
  problems.error(row.place(),
                 fmt::format("row {} of the layout has {} in column {}", number,
                             describeCharacter(row.text.substr(column)), column + 1),
                 "use '#' for wall, '.' for floor and ',' for accent floor, with each row on a "
                 "line of its own under `layout: |`");
}

/// The width of most rows, so that the odd one out is blamed even when it comes first.
int usualWidth(const std::vector<Row>& rows) {
  std::map<int, int> counts;
  int usual = cellCount(rows.front().text);
  for (const Row& row : rows) {
    const int width = cellCount(row.text);
    if (++counts[width] > counts[usual]) usual = width;
  }
  return usual;
}

bool checkSize(const std::vector<Row>& rows, Node layout, Problems& problems) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.text.size());
  if (width <= longestSide && rows.size() <= longestSide) return true;
  problems.error(layout,
                 fmt::format("the layout is {} by {} tiles, and the limit is {} a side", width,
                             rows.size(), longestSide),
                 "split it into several rooms, joined by exits");
  return false;
}

bool checkRows(const std::vector<Row>& rows, Problems& problems) {
  const int before = problems.errors();
  const int usual = usualWidth(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    checkCharacters(rows[i], i + 1, problems);
    const int width = cellCount(rows[i].text);
    if (width == usual) continue;
    problems.error(rows[i].place(),
                   fmt::format("row {} of the layout is {} tiles wide, but others are {}", i + 1,
                               width, usual),
                   "make every row the same length; fill out a short one with '#'");
  }
  return problems.errors() == before;
}

int cornersOf(const Layout& layout) {
  int corners = 0;
  for (int y = 0; y <= layout.height; ++y) {
    for (int x = 0; x <= layout.width; ++x) {
      const auto wall = [&](int dx, int dy) { return layout.isWall({x - dx, y - dy}) ? 1 : 0; };
      corners += std::abs(wall(0, 0) - wall(1, 0) - wall(0, 1) + wall(1, 1));
    }
  }
  return corners;
}

} // namespace

bool Layout::contains(Vec2 point) const {
  // The first test keeps huge numbers away from the conversion to whole tiles.
  return std::abs(point.x) <= longestSide && std::abs(point.y) <= longestSide &&
         contains(tileAt(point));
}

std::vector<std::uint8_t> Layout::walls() const {
  std::vector<std::uint8_t> walls;
  walls.reserve(cells.size());
  for (const Cell cell : cells) walls.push_back(cell == Cell::WALL ? 1 : 0);
  return walls;
}

std::vector<Tile> tilesWithin(Vec2 centre, float radius) {
  const Tile own = tileAt(centre);
  const int reach = static_cast<int>(radius) + 1;
  std::vector<Tile> tiles;
  for (int y = own.y - reach; y <= own.y + reach; ++y)
    for (int x = own.x - reach; x <= own.x + reach; ++x)
      if (const Tile tile{x, y}; tile == own || distance(centre, xy(tile)) <= radius)
        tiles.push_back(tile);
  return tiles;
}

std::optional<Cell> cellNamed(std::string_view text) {
  if (text == "." || text == "floor") return Cell::FLOOR;
  if (text == "#" || text == "wall") return Cell::WALL;
  if (text == "," || text == "accent") return Cell::ACCENT;
  return std::nullopt;
}

std::optional<Layout> readLayout(Node room, Problems& problems) {
  const Node written = room["layout"];
  if (!written) {
    problems.error(written.raw() != nullptr ? written : room, "the room has no layout", example);
    return std::nullopt;
  }
  auto rows = rowsOf(written, problems);
  if (!rows) return std::nullopt;
  if (rows->empty()) {
    problems.error(written, "the layout is empty", example);
    return std::nullopt;
  }
  if (!checkSize(*rows, written, problems) || !checkRows(*rows, problems)) return std::nullopt;

  Layout layout{static_cast<int>(rows->front().text.size()), static_cast<int>(rows->size())};
  std::ranges::reverse(*rows);
  for (const Row& row : *rows)
    for (std::size_t x = 0; x < row.text.size(); ++x)
      layout.cells.push_back(cellNamed(row.text.substr(x, 1)).value_or(Cell::FLOOR));
  const int corners = cornersOf(layout);
  if (corners <= mostCorners) return layout;
  problems.error(written,
                 fmt::format("the walls of this layout have {} corners, and the limit is {}",
                             corners, mostCorners),
                 "use fewer pillars and bends, or split it into several rooms");
  return std::nullopt;
}

} // namespace kata::rooms
