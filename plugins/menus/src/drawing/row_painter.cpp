#include "drawing/row_painter.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>

namespace kata::menus {
namespace {

using enum TextSize;

constexpr int buttonHeight = 22;
constexpr int lineCardHeight = 20;
constexpr int choiceCardHeight = 28;
constexpr int detailCardHeight = 34;
constexpr int cursorRoom = 22;
constexpr int markRoom = 24;
constexpr int cardMargin = 8;
constexpr int cellWidth = 160;
constexpr int choiceWidth = 140;
constexpr int arrowWidth = 20;
constexpr int mostPips = 16;
constexpr int pipPitch = 6;

class Painter {
public:
  Painter(Sheet& sheet, const Colors& colors, const Row& row, RowPlace where)
      : sheet_(sheet), colors_(colors), row_(row), at_(std::move(where)) {}

  void button() {
    const Rect& place = at_.place;
    spot(place, Part::ROW);
    words("Label", row_.label, {place.x + buttonMargin, centred(), place.width - 2 * buttonMargin},
          NORMAL, Align::CENTRE, at_.selected ? colors_.selected : colors_.faint);
    if (!at_.selected) return;
    const int inset = row_.tight ? 0 : 1;
    sheet_.art("highlight", "highlight",
               {place.x, place.y + inset, place.width, place.height - 2 * inset}, HIGHLIGHT);
    cursor(place.x + buttonMargin - 6);
  }

  void card() {
    spot(at_.place, Part::ROW);
    at_.place.height -= cardGap;
    const Rect& place = at_.place;
    sheet_.art(at_.tag, at_.selected ? "chosenCard" : "card", place, CARD);
    if (at_.selected) cursor(place.x + cursorRoom - 4);
    words("Mark", row_.mark, {place.x + cursorRoom - 3, centred(), markRoom}, NORMAL, Align::CENTRE,
          colors_.accent);

    const int left = place.x + cursorRoom + (row_.mark.empty() ? 0 : markRoom);
    const Rect line{left, row_.detail.empty() ? centred() : place.y + 2,
                    place.right() - cardMargin - left};
    const int end = row_.choices > 0 ? choice() : !row_.cells.empty() ? cells() : value(line);
    words("Label", row_.label, {left, line.y, end - left}, NORMAL, Align::LEFT,
          at_.selected ? colors_.selected : colors_.text);
    detail({left, line.y + fontMetrics(NORMAL).lineHeight, line.width});
  }

private:
  // These three return where the label must end.

  int value(Rect line) {
    const Color color = row_.alarming && row_.detail.empty() ? colors_.alarm
                        : row_.dim                           ? colors_.faint
                                                             : colors_.accent;
    words("Value", row_.value, line, NORMAL, Align::RIGHT, color);
    return line.right() - textWidth(row_.value + ' ', NORMAL);
  }

  int choice() {
    const Rect& place = at_.place;
    const Rect box{place.right() - choiceWidth - 2, place.y, choiceWidth, place.height};
    const bool pips = row_.choices > 1 && row_.choices <= mostPips;
    const auto arrow = [&](const char* name, const char* glyph, int x, bool open) {
      words(name, glyph, {x, centred(), arrowWidth}, NORMAL, Align::CENTRE,
            !open          ? colors_.faint.faded(0.25F)
            : at_.selected ? colors_.accent
                           : colors_.faint);
    };
    arrow("Less", "◀", box.x, row_.choice > 0);
    arrow("More", "▶", box.right() - arrowWidth, row_.choice + 1 < row_.choices);
    spot({box.x, box.y, box.width / 3, box.height}, Part::LESS);
    spot({box.right() - box.width / 3, box.y, box.width / 3, box.height}, Part::MORE);

    const Rect room{box.x + arrowWidth, centred() - (pips ? 2 : 0), box.width - 2 * arrowWidth};
    words("Value", row_.value, room, NORMAL, Align::CENTRE, colors_.accent);
    for (int i = 0; pips && i < row_.choices; ++i) {
      const bool lit = i == row_.choice;
      sheet_.put(ScreenBox{{},
                           fmt::format("{}Pip{}", at_.tag, i),
                           box.x + (box.width - row_.choices * pipPitch) / 2 + i * pipPitch + 1,
                           place.bottom() - 6,
                           pipPitch - 2,
                           lit ? 2 : 1,
                           lit ? colors_.accent : colors_.faint.faded(0.6F),
                           HIGHLIGHT});
    }
    return box.x;
  }

  int cells() {
    const int count = static_cast<int>(row_.cells.size());
    for (int i = 0; i < count; ++i) {
      const Rect cell = cellOf(at_.place, i, count);
      const bool selected = at_.selected && i == row_.cell;
      spot(cell, i == 0 ? Part::FIRST_CELL : Part::SECOND_CELL);
      words(fmt::format("Cell{}", i), selected ? "[ " + row_.cells[i] + " ]" : row_.cells[i],
            {cell.x, centred(), cell.width}, NORMAL, Align::CENTRE,
            selected ? colors_.selected : colors_.accent.faded(0.8F));
    }
    return cellOf(at_.place, 0, count).x;
  }

  void detail(Rect line) {
    const Color quiet = at_.selected ? colors_.text : colors_.faint;
    words("Aside", row_.aside, line, SMALL, Align::RIGHT, quiet);
    line.width -= textWidth(row_.aside + ' ', SMALL);
    words("Detail", row_.detail, line, SMALL, Align::LEFT, row_.alarming ? colors_.alarm : quiet);
  }

  /// What does not fit is set in the small font, and then cut short.
  void words(const std::string& name, const std::string& text, Rect line, TextSize size,
             Align align, Color color) {
    if (size == NORMAL && textWidth(text, size) > line.width) {
      size = SMALL;
      line.y += 2;
    }
    const int x = align == Align::LEFT    ? line.x
                  : align == Align::RIGHT ? line.right()
                                          : line.x + line.width / 2;
    sheet_.put(ScreenText{{},
                          at_.tag + name,
                          cutToFit(text, line.width, size),
                          x,
                          line.y,
                          size,
                          align,
                          color.faded(row_.enabled ? 1 : 0.4F)});
  }

  void cursor(int right) {
    const auto [width, height] = sheet_.sizeOf("cursor");
    sheet_.art("cursor", "cursor", {right - width, at_.place.y + (at_.place.height - height) / 2},
               WORDS);
  }

  void spot(Rect place, Part part) {
    if (at_.index >= 0) sheet_.put(Spot{place, at_.index, part});
  }

  int centred() const {
    return at_.place.y + (at_.place.height - fontMetrics(NORMAL).lineHeight) / 2;
  }

  Sheet& sheet_;
  const Colors& colors_;
  const Row& row_;
  RowPlace at_;
};

} // namespace

int pitchOf(const Row& row) {
  if (!row.isCard()) return row.tight ? fontMetrics(NORMAL).lineHeight : buttonHeight;
  return cardGap + (!row.detail.empty() ? detailCardHeight
                    : row.choices > 0   ? choiceCardHeight
                                        : lineCardHeight);
}

Rect cellOf(Rect card, int cell, int count) {
  return {card.right() - 2 - (count - cell) * cellWidth, card.y, cellWidth, card.height};
}

void paintRow(Sheet& sheet, const Colors& colors, const Row& row, RowPlace where) {
  Painter painter(sheet, colors, row, std::move(where));
  if (row.isCard())
    painter.card();
  else
    painter.button();
}

} // namespace kata::menus
