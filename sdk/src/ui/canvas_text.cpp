// Apart from canvas.cpp, so that a plugin that draws only pictures links no text library.

#include <kata/canvas.hpp>
#include <kata/words.hpp>

namespace kata {
namespace {

constexpr int passageGap = 4;
constexpr int mostSteps = static_cast<int>(TextSize::TITLE);

TextSize smaller(TextSize size, int steps) {
  return static_cast<TextSize>(std::max(static_cast<int>(size) - steps, 0));
}

int anchorOf(Rect box, Align align) {
  return align == Align::LEFT ? box.x : align == Align::RIGHT ? box.right() : box.middle();
}

struct Paragraph {
  const Passage* passage;
  TextSize size;
  int indent;
  int top;
  std::vector<std::string> lines;
};

struct Column {
  std::vector<Paragraph> paragraphs;
  int height = 0;
};

Column layOut(const Canvas& canvas, const std::vector<Passage>& passages, int width, int height) {
  for (int steps = 0;; ++steps) {
    Column column;
    for (const Passage& passage : passages) {
      const TextSize size = smaller(canvas.sized(passage.size), steps);
      const int lineHeight = fontMetrics(size).lineHeight;
      const int indent = passage.bullet.empty() ? 0 : textWidth(passage.bullet + ' ', size);
      const int top = column.paragraphs.empty() ? 0 : column.height + passageGap;
      // Before the last step, a line too many is all that it takes to see that they do not fit.
      const int room = std::max(height - top, 0) / lineHeight + (steps < mostSteps ? 1 : 0);
      auto lines = wrapWithin(translate(passage.text), width - indent, size, room);
      if (lines.empty()) continue;
      column.height = top + static_cast<int>(lines.size()) * lineHeight;
      column.paragraphs.push_back({&passage, size, indent, top, std::move(lines)});
    }
    if (column.height <= height || steps == mostSteps) return column;
  }
}

} // namespace

int Canvas::write(const std::vector<Passage>& passages, Rect box, int order) {
  const Column column = layOut(*this, passages, box.width, box.height);
  for (const auto& [passage, size, indent, top, lines] : column.paragraphs) {
    const int x = anchorOf({box.x + indent, 0, box.width - indent}, passage->align);
    const std::string text = joinLines(lines);
    ScreenText words{{}, {}, text, x, box.y + top, size, passage->align, passage->color};
    words.order = order;
    put(words);
    put(ScreenText{.text = passage->bullet,
                   .x = box.x,
                   .y = words.y,
                   .size = size,
                   .color = passage->bulletColor,
                   .order = order});
  }
  return column.height;
}

int Canvas::heightOf(const std::vector<Passage>& passages, int width, int height) const {
  return layOut(*this, passages, width, height).height;
}

int Canvas::writeLine(const Passage& passage, Rect box, int order) {
  const std::string whole = translate(passage.text);
  TextSize size = sized(passage.size);
  while (size != TextSize::SMALL &&
         (textWidth(whole, size) > box.width || fontMetrics(size).lineHeight > box.height))
    size = smaller(size, 1);
  const std::string text = cutToFit(whole, box.width, size);
  put(ScreenText{.text = text,
                 .x = anchorOf(box, passage.align),
                 .y = box.y + (box.height - fontMetrics(size).lineHeight) / 2,
                 .size = size,
                 .align = passage.align,
                 .color = passage.color,
                 .order = order});
  return textWidth(text, size);
}

} // namespace kata
