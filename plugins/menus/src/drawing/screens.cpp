#include "drawing/screens.hpp"

#include "drawing/backdrop.hpp"
#include "drawing/credits.hpp"
#include "drawing/row_list.hpp"
#include "drawing/row_painter.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>

namespace kata::menus {
namespace {

constexpr int padding = 14;
constexpr int sideMargin = 24;
constexpr int gap = 6;
constexpr int tallestPanel = 336;
constexpr int hintHeight = 17;
constexpr int gloomWidth = 180;
constexpr int gloomMargin = 20;
constexpr int proclamationWidth = 440;
constexpr int besideWidth = 232;
constexpr int besideGap = 20;
constexpr int besideHeight = 154;
constexpr int aboveTheSun = 20;
constexpr float fadeSeconds = 0.5F;

int spaced(int height) {
  return height == 0 ? 0 : height + gap;
}

Rect column(int top, int width, int height = canvasHeight) {
  return {middle - width / 2, top, width, height};
}

class Layout {
public:
  Layout(Sheet& sheet, const Colors& colors, Menu& menu, Look look)
      : sheet_(sheet), colors_(colors), menu_(menu), look_(std::move(look)),
        firstButton_(static_cast<int>(std::ranges::partition_point(look_.rows, &Row::isCard) -
                                      look_.rows.begin())),
        buttons_(look_.rows, firstButton_, static_cast<int>(look_.rows.size()), menu.selected) {}

  void title() {
    int y = 20;
    y += sheet_.ornament("logo", y) + 4;
    y += heading(y, TextSize::LARGE, colors_.accent, proclamationWidth);
    sheet_.write("text", look_.above, column(y, proclamationWidth));
    const int top = canvasHeight - 4 - buttons_.height();
    sheet_.art("gloom", "gloom",
               column(top - gloomMargin, gloomWidth, buttons_.height() + 3 * gloomMargin), SHADE);
    drawButtons(top);
  }

  /// Large words straight over the scene.
  void proclamation(Color color, int lift = 0) {
    const int room = canvasHeight - buttons_.height() - 110;
    const int text = std::min(Sheet::heightOf(look_.above, proclamationWidth), room);
    int y = std::max(8, (room - text) / 2 - lift);
    y += heading(y, TextSize::TITLE, color, canvasWidth);
    y += sheet_.ornament("divider", y + 6) + 16;
    sheet_.write("text", look_.above, column(y, proclamationWidth, text));
    drawButtons(y + text + 26);
  }

  void panel() {
    const int width = look_.width;
    const int dividerTop = padding + fontMetrics(TextSize::LARGE).lineHeight;
    const int textTop = dividerTop + spaced(sheet_.sizeOf("divider").height);
    const RowList subject(look_.subject, 0, static_cast<int>(look_.subject.size()), RowList::none);
    const int columns = look_.columns.empty() ? 0 : fontMetrics(TextSize::SMALL).lineHeight + 1;
    int room = tallestPanel - textTop - spaced(subject.height()) - columns - buttons_.height() -
               padding - 2 * gap;
    const int text =
        std::min(Sheet::heightOf(look_.above, width), firstButton_ > 0 ? room / 3 : room);
    RowList cards(look_.rows, 0, firstButton_, menu_.selected);
    menu_.scroll = cards.fit(room - text, menu_.scroll);

    const int subjectTop = textTop + spaced(text);
    const int cardsTop = subjectTop + spaced(subject.height()) + columns;
    const int body = std::max(cards.height(), look_.beside ? besideHeight : 0);
    const int buttonsTop = cardsTop + body + (body > 0 ? gap / 2 : 0);
    const int height = buttonsTop + buttons_.height() + padding;
    const int y = std::min((canvasHeight - height) / 2, canvasHeight - hintHeight - height - 2);

    sheet_.art("panel", "panel", column(y, width + 2 * sideMargin, height), PANEL);
    heading(y + padding, TextSize::LARGE, colors_.accent, width);
    sheet_.ornament("divider", y + dividerTop);
    sheet_.write("text", look_.above, column(y + textTop, width, text));
    subject.draw(sheet_, colors_, "subject", middle - width / 2, y + subjectTop, width);
    drawColumns(column(y + cardsTop - columns, width));
    drawCards(cards, column(y + cardsTop, width, body));
    drawButtons(y + buttonsTop);
  }

private:
  int heading(int top, TextSize size, Color color, int width) {
    return sheet_.write("heading", {{look_.heading, color, size}},
                        column(top, width, fontMetrics(size).lineHeight));
  }

  void drawColumns(Rect line) {
    const int count = static_cast<int>(look_.columns.size());
    for (int i = 0; i < count; ++i)
      sheet_.write(fmt::format("column{}.", i),
                   {{look_.columns[i], colors_.faint, TextSize::SMALL}}, cellOf(line, i, count));
  }

  void drawCards(const RowList& cards, Rect body) {
    if (look_.beside) {
      sheet_.write("beside", *look_.beside,
                   {body.right() - besideWidth, body.y + 2, besideWidth, body.height - 2});
      body.width -= besideWidth + besideGap;
    }
    cards.draw(sheet_, colors_, "card", body.x, body.y, body.width);
  }

  void drawButtons(int top) {
    buttons_.draw(sheet_, colors_, "button", middle - look_.width / 2, top, look_.width);
  }

  Sheet& sheet_;
  const Colors& colors_;
  Menu& menu_;
  Look look_;
  int firstButton_;
  RowList buttons_;
};

void drawTop(Sheet& sheet, const Settings& settings, const Pages& pages, Menu& menu) {
  const Colors& colors = settings.colors;
  Layout layout(sheet, colors, menu, pages.lookOf(menu));
  switch (menu.page) {
    case Page::TITLE: layout.title(); break;
    case Page::GAME_OVER: layout.proclamation(colors.defeat); break;
    case Page::ENDING: layout.proclamation(colors.accent, aboveTheSun); break;
    case Page::CREDITS: drawCredits(sheet, settings, menu.age); break;
    default: layout.panel();
  }
  sheet.write("hint", {{pages.hintOf(menu.page), colors.faint, TextSize::SMALL, Align::RIGHT}},
              {8, canvasHeight - hintHeight + 1, canvasWidth - 16, hintHeight});
}

} // namespace

void drawMenus(Sheet& sheet, const Settings& settings, const Pages& pages, MenuStack& menus) {
  const bool fadesIn = menus.shows(Page::GAME_OVER) || menus.shows(Page::ENDING);
  sheet.begin(fadesIn ? toSeconds(menus.top().age) / fadeSeconds : 1);
  if (!menus.empty()) {
    drawBackdrop(sheet, settings, menus, menus.open.front().age);
    drawTop(sheet, settings, pages, menus.top());
  }
  sheet.finish();
}

} // namespace kata::menus
