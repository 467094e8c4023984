#include "notice_list.hpp"

#include <kata/words.hpp>

namespace kata::notices {
namespace {

constexpr int order = 1'000'000;
constexpr int margin = 4;
constexpr int padding = 4;
constexpr int indent = 10;
constexpr int lowest = canvasHeight / 2; ///< for any but the first, so that the game stays in sight
constexpr int mostHeadingLines = 2;
constexpr int mostLines = 21; ///< what is longer loses its end, which the log has
constexpr float fadeSeconds = 0.3F;

int heightOf(const std::vector<std::string>& lines, TextSize size) {
  return static_cast<int>(lines.size()) * fontMetrics(size).lineHeight;
}

int cardHeight(const std::vector<std::string>& heading, const std::vector<std::string>& text) {
  return heightOf(heading, TextSize::NORMAL) + heightOf(text, TextSize::SMALL) + 2 * padding;
}

} // namespace

NoticeList::NoticeList(Context& game, const Colors& colors, int width)
    : colors_(colors), width_(width), canvas_(game) {}

std::size_t NoticeList::draw(const std::vector<Notice>& notices,
                             const std::function<std::string(std::size_t)>& more) {
  const int room = width_ - 2 * indent;
  int top = margin;
  std::size_t shown = 0;
  for (const Notice& notice : notices) {
    const bool news = notice.kind == Kind::RELOADED;
    const char* mark = notice.heading.empty() ? "" : news ? "✓ " : "! ";
    const Lines heading =
        wrapWithin(mark + translate(notice.heading), room, TextSize::NORMAL, mostHeadingLines);
    const Lines text = wrapWithin(translate(notice.text), room, TextSize::SMALL, mostLines);
    if (shown > 0 && top + cardHeight(heading, text) > lowest) break;
    ++shown;
    top += drawCard(heading, text, news ? colors_.news : colors_.trouble, top,
                    toSeconds(notice.left) / fadeSeconds);
  }
  if (shown < notices.size())
    drawCard({}, wrapWithin(more(notices.size() - shown), room, TextSize::SMALL, 1), colors_.text,
             top, 1);
  canvas_.finish();
  return shown;
}

int NoticeList::drawCard(const Lines& heading, const Lines& text, Color color, int top,
                         float opacity) {
  const std::string large = joinLines(heading);
  const std::string small = joinLines(text);
  const int width =
      2 * indent + std::max(textWidth(large, TextSize::NORMAL), textWidth(small, TextSize::SMALL));
  const int height = cardHeight(heading, text);
  const int left = (canvasWidth - width) / 2;

  canvas_.setOpacity(opacity);
  canvas_.panel({left, top, width, height}, colors_.paper, color.faded(0.5F), order);
  canvas_.box({left, top, 3, height}, color, order);
  const auto write = [&](const std::string& words, int y, TextSize size, Color ink) {
    canvas_.put(ScreenText{
        {}, {}, words, left + indent + 1, y, size, Align::LEFT, ink, transparent, order});
  };
  write(large, top + padding, TextSize::NORMAL, color);
  write(small, top + padding + heightOf(heading, TextSize::NORMAL), TextSize::SMALL, colors_.text);
  return height + margin;
}

} // namespace kata::notices
