#include "controls_table.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>

namespace kata::menus {
namespace {

constexpr int rowHeight = 20;
constexpr int mostRows = 11;
constexpr int columnWidth = 212;
constexpr int columnGap = 52;

int rowsOf(const Settings& settings) {
  return (static_cast<int>(settings.controls.size()) + 1) / 2;
}

} // namespace

Size controlsTableSize(const Settings& settings) {
  return {2 * columnWidth + columnGap, rowsOf(settings) * rowHeight};
}

void drawControlsTable(Sheet& sheet, const Settings& settings, int top) {
  const int rows = rowsOf(settings);
  for (int i = 0; i < std::ssize(settings.controls); ++i) {
    const ControlLine& line = settings.controls[i];
    std::string keys;
    for (const Name action : line.actions)
      keys.append(keys.empty() ? "" : " ").append(sheet.keys().label(action));
    const bool fits = textWidth(line.does + ' ' + keys, TextSize::NORMAL) <= columnWidth;
    ScreenText cell{.tag = fmt::format("does{}", i),
                    .text = line.does,
                    .x = i < rows ? middle - columnGap / 2 - columnWidth : middle + columnGap / 2,
                    .y = top + i % rows * rowHeight,
                    .size = fits ? TextSize::NORMAL : TextSize::SMALL,
                    .color = settings.colors.text};
    sheet.put(cell);
    cell.tag = fmt::format("keys{}", i);
    cell.text = keys;
    cell.x += columnWidth;
    cell.align = Align::RIGHT;
    cell.color = settings.colors.accent;
    sheet.put(cell);
  }
}

void checkControlsTable(const Settings& settings, Node written, Problems& problems) {
  if (rowsOf(settings) > mostRows)
    problems.error(written.at("controls"),
                   fmt::format("the controls page has room for {} lines, not {}", 2 * mostRows,
                               settings.controls.size()),
                   "put related actions on one line");
}

} // namespace kata::menus
