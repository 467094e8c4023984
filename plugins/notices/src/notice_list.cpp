#include "notice_list.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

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
    : colors_(colors), width_(width), boxes_(game, "boxes"), texts_(game, "texts") {}

std::size_t NoticeList::draw(const std::vector<Notice>& notices,
                             const std::function<std::string(std::size_t)>& more) {
  const int room = width_ - 2 * indent;
  int top = margin;
  std::size_t shown = 0;
  for (const Notice& notice : notices) {
    const bool news = notice.kind == Kind::RELOADED;
    const char* mark = notice.heading.empty() ? "" : news ? "✓ " : "! ";
    const Lines heading =
        wrapWithin(mark + notice.heading, room, TextSize::NORMAL, mostHeadingLines);
    const Lines text = wrapWithin(notice.text, room, TextSize::SMALL, mostLines);
    if (shown > 0 && top + cardHeight(heading, text) > lowest) break;
    top += drawCard(std::to_string(shown++), heading, text, news ? colors_.news : colors_.trouble,
                    top, toSeconds(notice.left) / fadeSeconds);
  }
  if (shown < notices.size())
    drawCard("more", {}, wrapWithin(more(notices.size() - shown), room, TextSize::SMALL, 1),
             colors_.text, top, 1);
  boxes_.finish();
  texts_.finish();
  return shown;
}

int NoticeList::drawCard(const std::string& tag, const Lines& heading, const Lines& text,
                         Color color, int top, float opacity) {
  const std::string large = fmt::format("{}", fmt::join(heading, "\n"));
  const std::string small = fmt::format("{}", fmt::join(text, "\n"));
  const int width =
      2 * indent + std::max(textWidth(large, TextSize::NORMAL), textWidth(small, TextSize::SMALL));
  const int height = cardHeight(heading, text);
  const int left = (canvasWidth - width) / 2;

  const auto box = [&](const char* name, int x, int y, int w, int h, Color shade, int layer) {
    boxes_.put({{}, tag + name, x, y, w, h, shade.faded(opacity), order + layer});
  };
  box("Paper", left, top, width, height, colors_.paper, 0);
  box("Above", left, top, width, 1, color.faded(0.5F), 1);
  box("Below", left, top + height - 1, width, 1, color.faded(0.5F), 1);
  box("Left", left, top, 3, height, color, 2);
  box("Right", left + width - 1, top, 1, height, color.faded(0.5F), 1);

  const auto write = [&](const char* name, const std::string& words, int y, TextSize size,
                         Color ink) {
    if (!words.empty())
      texts_.put({{},
                  tag + name,
                  words,
                  left + indent + 1,
                  y,
                  size,
                  Align::LEFT,
                  ink.faded(opacity),
                  transparent,
                  order + 3});
  };
  write("Heading", large, top + padding, TextSize::NORMAL, color);
  write("Text", small, top + padding + heightOf(heading, TextSize::NORMAL), TextSize::SMALL,
        colors_.text);
  return height + margin;
}

} // namespace kata::notices
