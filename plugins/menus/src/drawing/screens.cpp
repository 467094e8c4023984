#include "drawing/screens.hpp"

#include "drawing/backdrop.hpp"
#include "drawing/credits.hpp"
#include "drawing/rows.hpp"

namespace kata::menus {
namespace {

constexpr int padding = 14;
constexpr int sideMargin = 24;
constexpr int gap = 6;
constexpr int tallestPanel = 336;
constexpr int widestColumn = 572;
constexpr int narrowestButton = 96;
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
  Layout(Canvas& canvas, ScreenControls& controls, const Colors& colors, Menu& menu, Look look)
      : canvas_(canvas), controls_(controls), colors_(colors), menu_(menu), look_(std::move(look)),
        cards_(look_.rows.begin(), std::ranges::partition_point(look_.rows, &Row::isCard)),
        buttons_(std::span(look_.rows).subspan(cards_.size())) {}

  void title() {
    const int width = widened(proclamationWidth);
    int y = 20;
    y += ornament("logo", y) + 4;
    y += heading(y, TextSize::LARGE, colors_.accent, width);
    const int top = canvasHeight - 4 - heightOf(buttons_);
    canvas_.write(look_.above, column(y, width, top - y), WORDS);
    canvas_.art(
        "gloom",
        column(top - gloomMargin, widened(gloomWidth), heightOf(buttons_) + 3 * gloomMargin),
        SHADE);
    drawButtons(top);
  }

  /// Large words straight over the scene.
  void proclamation(Color color, int lift = 0) {
    const int width = widened(proclamationWidth);
    const int room = canvasHeight - heightOf(buttons_) - 110;
    const int text = canvas_.heightOf(look_.above, width, room);
    int y = std::max(8, (room - text) / 2 - lift);
    y += heading(y, TextSize::TITLE, color, canvasWidth);
    y += ornament("divider", y + 6) + 16;
    canvas_.write(look_.above, column(y, width, room), WORDS);
    drawButtons(y + text + 26);
  }

  void panel() {
    const int width = widened(look_.width);
    const int dividerTop = padding + canvas_.lineHeight(TextSize::LARGE);
    const int textTop = dividerTop + spaced(canvas_.sizeOf("divider").height);
    const int subject = spaced(heightOf(look_.subject));
    const int columns = look_.columns.empty() ? 0 : canvas_.lineHeight(TextSize::SMALL) + 1;
    const int room =
        tallestPanel - textTop - subject - columns - heightOf(buttons_) - padding - 2 * gap;
    const int textRoom = cards_.empty() ? room : room / 3;
    const int text = canvas_.heightOf(look_.above, width, textRoom);
    std::vector<int> pitches;
    pitches.reserve(cards_.size());
    for (const Row& card : cards_) pitches.push_back(pitchOf(canvas_, card));
    const ScrollList cards(std::move(pitches), room - text, menu_.cursor);

    const int subjectTop = textTop + spaced(text);
    const int cardsTop = subjectTop + subject + columns;
    const int body =
        std::max(cards.height(), look_.beside ? std::min(besideHeight, room - text) : 0);
    const int buttonsTop = cardsTop + body + (body > 0 ? gap / 2 : 0);
    const int height = buttonsTop + heightOf(buttons_) + padding;
    const int y = std::min((canvasHeight - height) / 2, canvasHeight - hintHeight - height - 2);

    canvas_.art("panel", column(y, width + 2 * sideMargin, height), PANEL);
    heading(y + padding, TextSize::LARGE, colors_.accent, width);
    ornament("divider", y + dividerTop);
    canvas_.write(look_.above, column(y + textTop, width, textRoom), WORDS);
    drawSubject(y + subjectTop, width);
    drawColumns(column(y + cardsTop - columns, width, columns - 1));
    drawCards(cards, column(y + cardsTop, width, body));
    drawButtons(y + buttonsTop);
  }

private:
  /// Large text is half as wide again.
  int widened(int width) const {
    return canvas_.largeText() ? std::min(width * 3 / 2, widestColumn) : width;
  }

  int heightOf(std::span<const Row> rows) const {
    int height = 0;
    for (const Row& row : rows) height += pitchOf(canvas_, row);
    return height;
  }

  // These two are centred on the canvas, and return their height.

  int heading(int top, TextSize size, Color color, int width) {
    const int height = look_.heading.empty() ? 0 : canvas_.lineHeight(size);
    canvas_.writeLine({look_.heading, color, size}, column(top, width, height), WORDS);
    return height;
  }

  int ornament(Name region, int top) {
    const Rect art = canvas_.sizeOf(region);
    canvas_.art(region, column(top, art.width, art.height), HIGHLIGHT);
    return art.height;
  }

  void drawSubject(int top, int width) {
    for (const Row& row : look_.subject) {
      drawRow(canvas_, controls_, colors_, row, {column(top, width, pitchOf(canvas_, row))});
      top += pitchOf(canvas_, row);
    }
  }

  void drawColumns(Rect line) {
    const int count = static_cast<int>(look_.columns.size());
    for (int i = 0; i < count; ++i)
      canvas_.writeLine({look_.columns[i], colors_.faint, TextSize::SMALL}, cellOf(line, i, count),
                        WORDS);
  }

  void drawCards(const ScrollList& cards, Rect body) {
    if (look_.beside) {
      canvas_.write(*look_.beside,
                    {body.right() - besideWidth, body.y + 2, besideWidth, body.height - 2}, WORDS);
      body.width -= besideWidth + besideGap;
    }
    body.height = cards.height() - cardGap;
    cards.draw(canvas_, controls_, body, {colors_.faint.faded(0.4F), colors_.accent, HIGHLIGHT},
               [this](int row, Rect place) { drawEntry(row, place); });
  }

  void drawButtons(int top) {
    int width = narrowestButton;
    for (const Row& button : buttons_)
      width = std::max(width, textWidth(button.label, canvas_.sized(TextSize::NORMAL)));
    width = std::min(width + 2 * buttonMargin, widened(look_.width));
    for (int row = static_cast<int>(cards_.size()); row < std::ssize(look_.rows); ++row) {
      const Rect place = column(top, width, pitchOf(canvas_, look_.rows[row]));
      drawEntry(row, place);
      top = place.bottom();
    }
  }

  void drawEntry(int row, Rect place) {
    drawRow(canvas_, controls_, colors_, look_.rows[row], {place, row, row == menu_.cursor.row});
  }

  Canvas& canvas_;
  ScreenControls& controls_;
  const Colors& colors_;
  Menu& menu_;
  Look look_;
  std::span<const Row> cards_;
  std::span<const Row> buttons_;
};

void drawTop(Canvas& canvas, ScreenControls& controls, const Settings& settings, const Pages& pages,
             Menu& menu) {
  const Colors& colors = settings.colors;
  Layout layout(canvas, controls, colors, menu, pages.lookOf(menu));
  switch (menu.page) {
    case Page::TITLE: layout.title(); break;
    case Page::GAME_OVER: layout.proclamation(colors.defeat); break;
    case Page::ENDING: layout.proclamation(colors.accent, aboveTheSun); break;
    case Page::CREDITS: drawCredits(canvas, settings, menu.age); break;
    default: layout.panel();
  }
  if (menu.page == Page::CAPTURE || menu.page == Page::CREDITS)
    controls.spot(wholeCanvas, {"cancel"});
  canvas.writeLine({pages.hintOf(menu.page), colors.faint, TextSize::SMALL, Align::RIGHT},
                   {8, canvasHeight - hintHeight, canvasWidth - 16, hintHeight - 1}, WORDS);
}

} // namespace

void drawMenus(Canvas& canvas, ScreenControls& controls, const Settings& settings,
               const Pages& pages, MenuStack& menus) {
  if (menus.shows(Page::GAME_OVER) || menus.shows(Page::ENDING))
    canvas.setOpacity(toSeconds(menus.top().age) / fadeSeconds);
  if (!menus.empty()) {
    drawBackdrop(canvas, settings, menus, menus.open.front().age);
    drawTop(canvas, controls, settings, pages, menus.top());
  }
  canvas.finish();
}

} // namespace kata::menus
