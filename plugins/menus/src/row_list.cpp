#include "row_list.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>

namespace kata::menus {
namespace {

constexpr int buttonHeight = 22;
constexpr int buttonMargin = 28;
constexpr int narrowestButton = 96;
constexpr int cardHeight = 28;
constexpr int detailHeight = 14;
constexpr int cardGap = 4;
constexpr int cursorRoom = 22;
constexpr int markRoom = 24;
constexpr int cardMargin = 10;

std::string cutToFit(const std::string& text, int width, TextSize size) {
  const int cells = std::max(1, width / fontMetrics(size).advance);
  return cellCount(text) <= cells ? text : std::string(firstCells(text, cells - 1)) + "…";
}

void drawCursor(Sheet& sheet, int right, Rect row) {
  const auto [width, height] = sheet.sizeOf("cursor");
  sheet.art("cursor", "cursor", {right - width, row.y + (row.height - height) / 2}, WORDS);
}

} // namespace

RowList::RowList(std::vector<Row> rows, int selected, int width, int mostHeight)
    : rows_(std::move(rows)), selected_(selected), width_(width) {
  int widest = narrowestButton;
  for (const Row& row : rows_)
    if (!row.isCard()) widest = std::max(widest, textWidth(row.label, TextSize::NORMAL));
  buttonWidth_ = widest + 2 * buttonMargin;

  const int count = static_cast<int>(rows_.size());
  first_ = last_ = std::max(selected, 0);
  const auto take = [&](int row) {
    if (row < 0 || row >= count || (height_ > 0 && height_ + heightOf(row) > mostHeight))
      return false;
    height_ += heightOf(row);
    return true;
  };
  for (int shown = -1; shown != last_ - first_;) {
    shown = last_ - first_;
    if (take(last_)) ++last_;
    if (take(first_ - 1)) --first_;
  }
  // A list that scrolls keeps one height, so that its panel stands still.
  if (last_ - first_ < count) height_ = std::max(height_, mostHeight);
}

int RowList::heightOf(int row) const {
  const Row& it = rows_[row];
  if (!it.isCard()) return buttonHeight;
  return cardHeight + cardGap + (it.detail.empty() ? 0 : detailHeight);
}

std::optional<Rect> RowList::placeOf(int row, int top) const {
  if (row < first_ || row >= last_) return std::nullopt;
  for (int above = first_; above < row; ++above) top += heightOf(above);
  if (rows_[row].isCard()) return Rect{middle - width_ / 2, top, width_, heightOf(row) - cardGap};
  return Rect{middle - buttonWidth_ / 2, top, buttonWidth_, buttonHeight};
}

void RowList::draw(Sheet& sheet, const Colors& colors, std::string_view tag, int top) const {
  for (int row = first_; row < last_; ++row) {
    const std::string own = fmt::format("{}{}", tag, row);
    if (rows_[row].isCard())
      drawCard(sheet, colors, own, row, *placeOf(row, top));
    else
      drawButton(sheet, colors, own, row, *placeOf(row, top));
  }
  const auto more = [&](std::string_view end, Text arrow, int y) {
    sheet.put(ScreenText{{},
                         fmt::format("{}{}", tag, end),
                         arrow,
                         middle + width_ / 2 + 4,
                         y,
                         TextSize::SMALL,
                         Align::LEFT,
                         colors.accent});
  };
  if (first_ > 0) more("Above", "▲", top);
  if (last_ < std::ssize(rows_)) more("Below", "▼", top + height_ - detailHeight - cardGap);
}

void RowList::drawButton(Sheet& sheet, const Colors& colors, const std::string& tag, int row,
                         Rect place) const {
  const bool selected = row == selected_;
  const Color color = selected ? colors.selected : colors.faint;
  sheet.paragraph(tag, rows_[row].label, place.y + 3, TextSize::NORMAL,
                  color.faded(rows_[row].enabled ? 1 : 0.5F));
  if (!selected) return;
  sheet.art("highlight", "highlight", {place.x, place.y + 1, place.width, place.height - 2},
            HIGHLIGHT);
  drawCursor(sheet, place.x + buttonMargin - 6, place);
}

void RowList::drawCard(Sheet& sheet, const Colors& colors, const std::string& tag, int row,
                       Rect place) const {
  const Row& it = rows_[row];
  const bool selected = row == selected_;
  sheet.art(tag, selected ? "chosenCard" : "card", place, CARD);
  if (selected) drawCursor(sheet, place.x + cursorRoom - 4, place);

  const auto cell = [&](const char* name, const std::string& words, int x, int y, TextSize size,
                        Align align, Color color) {
    if (!words.empty())
      sheet.put(
          ScreenText{{}, tag + name, words, x, y, size, align, color.faded(it.enabled ? 1 : 0.5F)});
  };
  using enum TextSize;
  const int left = place.x + cursorRoom + (it.mark.empty() ? 0 : markRoom);
  const int right = place.x + place.width - cardMargin;
  const auto beside = [&](const std::string& words, const std::string& other, TextSize size) {
    return cutToFit(words, right - left - textWidth(other + ' ', size), size);
  };
  const int y = place.y + 6;
  const int below = y + fontMetrics(NORMAL).lineHeight;
  cell("Mark", it.mark, place.x + cursorRoom + markRoom / 2 - 3, place.y + place.height / 2 - 8,
       NORMAL, Align::CENTRE, colors.accent);
  cell("Label", beside(it.label, it.value, NORMAL), left, y, NORMAL, Align::LEFT,
       selected ? colors.selected : colors.text);
  cell("Value", it.value, right, y, NORMAL, Align::RIGHT, colors.accent);
  cell("Detail", beside(it.detail, it.aside, SMALL), left, below, SMALL, Align::LEFT,
       it.alarming ? colors.alarm
       : selected  ? colors.text
                   : colors.faint);
  cell("Aside", it.aside, right, below, SMALL, Align::RIGHT, selected ? colors.text : colors.faint);
}

} // namespace kata::menus
