#include "drawing/rows.hpp"

namespace kata::menus {
namespace {

using enum TextSize;

constexpr int cursorRoom = 22;
constexpr int markRoom = 24;
constexpr int cardMargin = 8;
constexpr int cellWidth = 160;
constexpr int choiceCells = 12;
constexpr int arrowWidth = 20;
constexpr int mostPips = 16;
constexpr int pipPitch = 6;

class RowDrawing {
public:
  RowDrawing(Canvas& canvas, ScreenControls& controls, const Colors& colors, const Row& row,
             RowPlace where)
      : canvas_(canvas), controls_(controls), colors_(colors), row_(row), at_(where) {}

  void button() {
    const Rect& place = at_.place;
    spot(place, "confirm");
    const Rect line = across(place.x + buttonMargin, place.width - 2 * buttonMargin);
    const Color color = at_.selected ? colors_.selected : colors_.faint;
    if (row_.wrapped == 0)
      words(row_.label, line, NORMAL, Align::CENTRE, color);
    else
      canvas_.write({{row_.label, color}},
                    {line.x, line.y + (line.height - row_.wrapped) / 2, line.width, row_.wrapped},
                    WORDS);
    if (!at_.selected) return;
    const int inset = row_.tight ? 0 : 1;
    canvas_.art("highlight", {place.x, place.y + inset, place.width, place.height - 2 * inset},
                HIGHLIGHT);
    cursor(place.x + buttonMargin - 6);
  }

  void card() {
    spot(at_.place, "confirm");
    at_.place.height -= cardGap;
    const Rect& place = at_.place;
    canvas_.art(at_.selected ? "chosenCard" : "card", place, CARD);
    if (at_.selected) cursor(place.x + cursorRoom - 4);
    words(row_.mark, across(place.x + cursorRoom - 3, markRoom), NORMAL, Align::CENTRE,
          colors_.accent);

    const int left = place.x + cursorRoom + (row_.mark.empty() ? 0 : markRoom);
    Rect line = across(left, place.right() - cardMargin - left);
    if (!row_.detail.empty()) {
      line = {left, place.y + 2, line.width, canvas_.lineHeight(NORMAL)};
      detail({left, line.bottom(), line.width, canvas_.lineHeight(SMALL)});
    }
    line.width = (row_.choices > 0 ? choice() : !row_.cells.empty() ? cells() : value(line)) - left;
    words(row_.label, line, NORMAL, Align::LEFT, at_.selected ? colors_.selected : colors_.text);
  }

private:
  // These three return where the label must end.

  int value(Rect line) {
    const Color color = row_.alarming && row_.detail.empty() ? colors_.alarm
                        : row_.dim                           ? colors_.faint
                                                             : colors_.accent;
    return line.right() - words(row_.value, line, NORMAL, Align::RIGHT, color) - cardMargin;
  }

  int choice() {
    const int room = choiceCells * fontMetrics(canvas_.sized(NORMAL)).advance + 4;
    const int width = room + 2 * arrowWidth;
    const Rect box = across(at_.place.right() - width - 2, width);
    const bool pips = row_.choices > 1 && row_.choices <= mostPips;
    const auto arrow = [&](const char* glyph, int x, bool open) {
      words(glyph, across(x, arrowWidth), NORMAL, Align::CENTRE,
            !open          ? colors_.faint.faded(0.25F)
            : at_.selected ? colors_.accent
                           : colors_.faint);
    };
    arrow("◀", box.x, row_.choice > 0);
    arrow("▶", box.right() - arrowWidth, row_.choice + 1 < row_.choices);
    spot(across(box.x, width / 3), "left");
    spot(across(box.right() - width / 3, width / 3), "right");

    words(row_.value, {box.x + arrowWidth, box.y - (pips ? 2 : 0), room, box.height}, NORMAL,
          Align::CENTRE, colors_.accent);
    const int firstPip = box.x + (width - row_.choices * pipPitch) / 2 + 1;
    for (int i = 0; pips && i < row_.choices; ++i) {
      const bool lit = i == row_.choice;
      canvas_.box({firstPip + i * pipPitch, box.bottom() - 6, pipPitch - 2, lit ? 2 : 1},
                  lit ? colors_.accent : colors_.faint.faded(0.6F), HIGHLIGHT);
    }
    return box.x;
  }

  int cells() {
    const int count = static_cast<int>(row_.cells.size());
    for (int i = 0; i < count; ++i) {
      const Rect cell = cellOf(at_.place, i, count);
      const bool selected = at_.selected && i == row_.cell;
      spot(cell, "confirm", i);
      words(selected ? "[ " + row_.cells[i] + " ]" : row_.cells[i], cell, NORMAL, Align::CENTRE,
            selected ? colors_.selected : colors_.accent.faded(0.8F));
    }
    return cellOf(at_.place, 0, count).x;
  }

  void detail(Rect line) {
    const Color quiet = at_.selected ? colors_.text : colors_.faint;
    line.width -= words(row_.aside, line, SMALL, Align::RIGHT, quiet) + fontMetrics(SMALL).advance;
    words(row_.detail, line, SMALL, Align::LEFT, row_.alarming ? colors_.alarm : quiet);
  }

  /// Returns their width.
  int words(const std::string& text, Rect line, TextSize size, Align align, Color color) {
    return canvas_.writeLine({text, color.faded(row_.enabled ? 1 : 0.4F), size, align}, line,
                             WORDS);
  }

  void cursor(int right) {
    const Rect art = canvas_.sizeOf("cursor");
    canvas_.art("cursor", {right - art.width, at_.place.y + (at_.place.height - art.height) / 2},
                WORDS);
  }

  void spot(Rect place, Name action, int column = -1) {
    const bool live = at_.index >= 0 && row_.enabled;
    controls_.spot(place, live ? Gesture{action, at_.index, column} : Gesture{});
  }

  /// A part of the row, in all its height.
  Rect across(int x, int width) const { return {x, at_.place.y, width, at_.place.height}; }

  Canvas& canvas_;
  ScreenControls& controls_;
  const Colors& colors_;
  const Row& row_;
  RowPlace at_;
};

} // namespace

int pitchOf(const Canvas& canvas, const Row& row) {
  const int line = canvas.lineHeight(NORMAL);
  if (!row.isCard()) return std::max(line, row.wrapped) + (row.tight ? 0 : 6);
  const int padding = !row.detail.empty() ? canvas.lineHeight(SMALL) + 5 : row.choices > 0 ? 12 : 4;
  return line + padding + cardGap;
}

Rect cellOf(Rect card, int cell, int count) {
  return {card.right() - 2 - (count - cell) * cellWidth, card.y, cellWidth, card.height};
}

void drawRow(Canvas& canvas, ScreenControls& controls, const Colors& colors, const Row& row,
             RowPlace where) {
  RowDrawing drawing(canvas, controls, colors, row, where);
  if (row.isCard())
    drawing.card();
  else
    drawing.button();
}

} // namespace kata::menus
