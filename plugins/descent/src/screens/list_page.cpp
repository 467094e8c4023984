#include "screens/list_page.hpp"

namespace kata::descent {
namespace {

constexpr Rect listPanel{28, 12, 584, 324};
constexpr Rect list{48, 82, 290, 236};
constexpr Rect pane{356, 82, 236, 236};
constexpr int arrowWidth = 14;

void drawRow(const Page& page, const Row& row, int index, Rect place, bool selected) {
  const Colors& colors = page.colors;
  const bool usable = row.choose || row.turn;
  if (selected) page.canvas.art("row", place, page.order + 2);
  const Rect inner{place.x + 10, place.y, place.width - 20, place.height};
  const Rect value{inner.x + inner.width / 3, inner.y, inner.width - inner.width / 3, inner.height};
  const int taken =
      row.turn ? value.width
               : page.canvas.writeLine({row.value, colors.accent, TextSize::NORMAL, Align::RIGHT},
                                       value, page.order + 3);
  page.line(row.label,
            row.color.value_or(selected ? colors.bright
                               : usable ? colors.text
                                        : colors.faint),
            {inner.x, inner.y, inner.width - taken - 4, inner.height}, TextSize::NORMAL,
            Align::LEFT);
  if (!row.turn) return;
  page.line(row.value, colors.accent,
            {value.x + arrowWidth, value.y, value.width - 2 * arrowWidth, value.height});
  for (const bool west : {true, false}) {
    const Rect arrow{west ? value.x : value.right() - arrowWidth, value.y, arrowWidth,
                     value.height};
    page.controls.spot(arrow, {west ? "left" : "right", index});
    page.line(west ? "<" : ">", selected ? colors.bright : colors.faint, arrow);
  }
}

} // namespace

void ListPage::draw(const Page& page, ListCursor& cursor) const {
  Canvas& canvas = page.canvas;
  page.shade();
  canvas.art("panel", listPanel, page.order + 1);
  page.line(title, page.colors.accent, {listPanel.x, 22, listPanel.width, 28}, TextSize::LARGE);
  page.line(subtitle, page.colors.faint, {list.x, 52, listPanel.width - 40, 16}, TextSize::SMALL);
  canvas.art("rule", {listPanel.middle() - 100, 70, 200, 5}, page.order + 2);
  const int pitch = canvas.lineHeight(TextSize::NORMAL) + 7;
  ScrollList(std::vector(rows.size(), pitch), list.height, cursor)
      .draw(canvas, page.controls, list, {page.colors.shade, page.colors.accent, page.order + 2},
            [&](int row, Rect place) { drawRow(page, rows[row], row, place, row == cursor.row); });
  canvas.art("pane", pane, page.order + 2);
  if (cursor.row < std::ssize(rows))
    canvas.write(rows[cursor.row].details, pane.inset(10), page.order + 3);
  page.hint(hint);
}

} // namespace kata::descent
