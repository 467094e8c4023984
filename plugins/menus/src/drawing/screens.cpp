#include "drawing/screens.hpp"

#include "drawing/backdrop.hpp"
#include "drawing/credits.hpp"
#include "drawing/logo.hpp"
#include "drawing/rows.hpp"

#include <kata/words.hpp>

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
constexpr int besideWidth = 264;
constexpr int besideGap = 20;
constexpr int besideHeight = 200;
constexpr int aboveTheSun = 20;
constexpr int tallestOnTitle = 154; ///< of a list of buttons, as are the next two
constexpr int tallestInProclamation = 160;
constexpr int tallestInPanel = 160;
constexpr int mostOnTitle = 7; ///< more would lie over the picture's bright gate
constexpr int mostLabelLines = 3;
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
        buttons_(std::span(look_.rows).subspan(cards_.size())) {
    fitButtons();
  }

  void title(const Settings& settings) {
    const int width = widened(proclamationWidth);
    int y = 20;
    y += drawLogo(canvas_, settings, y) + 4;
    y += heading(y, TextSize::LARGE, colors_.accent, width);
    const int buttons = arrangeButtons(
        std::min(tallestOnTitle, mostOnTitle * canvas_.lineHeight(TextSize::NORMAL)));
    const int top = canvasHeight - (buttonWidth_ > widened(gloomWidth) ? hintHeight : 4) - buttons;
    canvas_.write(look_.above, column(y, width, top - y), WORDS);
    canvas_.art("gloom",
                column(top - gloomMargin, std::max(widened(gloomWidth), buttonWidth_),
                       buttons + 3 * gloomMargin),
                SHADE);
    drawButtons(top);
  }

  /// Large words straight over the scene.
  void proclamation(Color color, int lift = 0) {
    const int width = widened(proclamationWidth);
    const int room = canvasHeight - arrangeButtons(tallestInProclamation) - 110;
    const int text = canvas_.heightOf(look_.above, width, room);
    int y = std::max(8, (room - text) / 2 - lift);
    y += heading(y, TextSize::TITLE, color, canvasWidth);
    y += ornament("divider", y + 6) + 16;
    canvas_.write(look_.above, column(y, width, room), WORDS);
    drawButtons(y + text + 26);
  }

  void panel() {
    const int width = std::max(widened(look_.width), buttonWidth_);
    const int buttons = arrangeButtons(tallestInPanel);
    const int dividerTop = padding + canvas_.lineHeight(TextSize::LARGE);
    const int textTop = dividerTop + spaced(canvas_.sizeOf("divider").height);
    const int subject = spaced(heightOf(look_.subject));
    const int columns = look_.columns.empty() ? 0 : canvas_.lineHeight(TextSize::SMALL) + 1;
    const int room = tallestPanel - textTop - subject - columns - buttons - padding - 2 * gap;
    const int textRoom = cards_.empty() ? room : room / 3;
    const int text = canvas_.heightOf(look_.above, width, textRoom);
    ListCursor unused;
    const ScrollList cards(pitchesOf(cards_), room - text, cards_.empty() ? unused : menu_.cursor);

    const int subjectTop = textTop + spaced(text);
    const int cardsTop = subjectTop + subject + columns;
    const int body =
        std::max(cards.height(), look_.beside ? std::min(besideHeight, room - text) : 0);
    const int buttonsTop = cardsTop + body + (body > 0 ? gap / 2 : 0);
    const int height = buttonsTop + buttons + padding;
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

  std::vector<int> pitchesOf(std::span<const Row> rows) const {
    std::vector<int> pitches;
    pitches.reserve(rows.size());
    for (const Row& row : rows) pitches.push_back(pitchOf(canvas_, row));
    return pitches;
  }

  /// All are as wide as the longest label needs. One that is longer than any panel wraps.
  void fitButtons() {
    constexpr int longest = widestPanel - 2 * buttonMargin;
    int width = narrowestButton;
    for (Row& button : buttons_) {
      const int own = textWidth(translate(button.label), canvas_.sized(TextSize::NORMAL));
      width = std::max(width, std::min(own, longest));
      if (own > longest || button.label.find('\n') != std::string::npos)
        button.wrapped = canvas_.heightOf({{button.label}}, longest,
                                          mostLabelLines * canvas_.lineHeight(TextSize::NORMAL));
    }
    buttonWidth_ = width + 2 * buttonMargin;
  }

  /// Returns the height that they take, which stays the same as they scroll.
  int arrangeButtons(int mostHeight) {
    if (!cards_.empty() || heightOf(buttons_) <= mostHeight) return heightOf(buttons_);
    scrolling_.emplace(pitchesOf(buttons_), mostHeight, menu_.cursor);
    return mostHeight;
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
    drawList(cards, body);
  }

  void drawList(const ScrollList& list, Rect body) {
    list.draw(canvas_, controls_, body, {colors_.faint.faded(0.4F), colors_.accent, HIGHLIGHT},
              [this](int row, Rect place) { drawEntry(row, place); });
  }

  void drawButtons(int top) {
    if (scrolling_) return drawList(*scrolling_, column(top, buttonWidth_, scrolling_->height()));
    for (int row = static_cast<int>(cards_.size()); row < std::ssize(look_.rows); ++row) {
      const Rect place = column(top, buttonWidth_, pitchOf(canvas_, look_.rows[row]));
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
  std::span<Row> buttons_;
  int buttonWidth_ = 0;
  std::optional<ScrollList> scrolling_; ///< the buttons, if they are too many to show at once
};

void drawTop(Canvas& canvas, ScreenControls& controls, const Settings& settings, const Pages& pages,
             Menu& menu) {
  const Colors& colors = settings.colors;
  Layout layout(canvas, controls, colors, menu, pages.lookOf(menu));
  switch (menu.page) {
    case Page::TITLE: layout.title(settings); break;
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
    if (!menus.covered) drawTop(canvas, controls, settings, pages, menus.top());
  }
  canvas.finish();
}

} // namespace kata::menus
