#include "dialogue/dialogue_box.hpp"

#include "dialogue/paging.hpp"

#include <fmt/format.h>

namespace kata::narrative {
namespace {

constexpr int backOrder = 200;
constexpr int middleOrder = 210;
constexpr int frontOrder = 220;
constexpr int platePadding = 14;
constexpr int choicePadding = 12;
constexpr int cursorRoom = 20;
constexpr int narrowestChoice = 96;

ScreenText words(Name tag, Text text, int x, int y, TextSize size, Color color) {
  return {
      .tag = tag, .text = text, .x = x, .y = y, .size = size, .color = color, .order = frontOrder};
}

int plateHeight(TextSize size) {
  return fontMetrics(size).lineHeight + 4;
}

/// It hangs on the top edge of the box.
int plateTop(TextSize size) {
  return boxArea.y + 10 - plateHeight(size);
}

void drawName(Canvas& canvas, const Settings& settings, const LineView& line) {
  constexpr int inset = 14;
  const std::string name =
      linesWithin(line.speaker.name, boxArea.width - 2 * (inset + platePadding), 1, line.size)
          .front();
  const int width = textWidth(name, line.size) + 2 * platePadding;
  const int x =
      line.speaker.side == Side::LEFT ? boxArea.x + inset : boxArea.right() - inset - width;
  const Rect plate{x, plateTop(line.size), width, plateHeight(line.size)};
  canvas.art("plate", plate, middleOrder);
  canvas.put(words("name", name, x + platePadding, plate.y + 2, line.size,
                   line.speaker.color.value_or(settings.colors.name)));
}

void drawHint(Canvas& canvas, const Settings& settings, const LineView& line) {
  constexpr int inset = 14;
  const TextSize size = TextSize::SMALL;
  const int width = textWidth(line.hint, size) + 2 * platePadding;
  const int x =
      line.speaker.side == Side::LEFT ? boxArea.right() - inset - width : boxArea.x + inset;
  const Rect plate{x, plateTop(TextSize::NORMAL), width, plateHeight(TextSize::NORMAL)};
  canvas.art("plate", plate, middleOrder - 1, "hintPlate");
  canvas.writeLine({line.hint, settings.colors.choice, size}, plate, middleOrder - 1);
}

/// The text once for each of its colours, with spaces in place of all the rest. The usual is first.
std::vector<std::pair<Color, std::string>> byColor(const LineView& line, Color usual) {
  std::vector<std::pair<Color, std::string>> layers{{usual, ""}};
  for (const Tint& tint : line.tints)
    if (tint.color.a > 0 &&
        std::ranges::none_of(layers, [&](auto& it) { return it.first == tint.color; }))
      layers.emplace_back(tint.color, "");
  const auto continues = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
  };
  int ink = line.inkBefore;
  for (std::string_view rest = line.typed; !rest.empty();) {
    const std::string_view letter(rest.begin(),
                                  std::find_if_not(rest.begin() + 1, rest.end(), continues));
    Color color = usual;
    for (const Tint& tint : line.tints)
      if (tint.from <= ink) color = tint.color.a > 0 ? tint.color : usual;
    for (auto& [own, letters] : layers)
      letters += own == color || letter == "\n" ? std::string(letter)
                                                : std::string(cellCount(letter), ' ');
    ink += inkOf(letter);
    rest.remove_prefix(letter.size());
  }
  return layers;
}

void drawPortrait(Canvas& canvas, const Settings& settings, const Speaker& speaker) {
  const auto [x, y, width, height] = portraitArea(speaker);
  canvas.art("frame", frameArea(speaker.side), middleOrder, "frame");
  canvas.put(ScreenImage{.tag = "portrait",
                         .image = speaker.image(),
                         .animation = speaker.animation,
                         .x = x,
                         .y = y,
                         .width = width,
                         .height = height,
                         .fps = settings.fps,
                         .order = frontOrder});
}

} // namespace

void drawLine(Canvas& canvas, const Settings& settings, const LineView& line) {
  const Rect text = textArea(line.speaker);
  const int spare = text.height - textRows(line.size) * fontMetrics(line.size).lineHeight;
  canvas.art("box", boxArea, backOrder);
  if (!line.speaker.name.empty()) drawName(canvas, settings, line);
  if (!line.hint.empty()) drawHint(canvas, settings, line);
  if (line.speaker.image()) drawPortrait(canvas, settings, line.speaker);
  int layer = 0;
  for (const auto& [color, letters] : byColor(line, settings.colors.text))
    canvas.put(words(layer++ == 0 ? "line" : fmt::format("line{}", layer), letters, text.x,
                     text.y + spare / 2 - 2, line.size, color));
  if (line.more) canvas.art("more", {text.right() - 6, boxArea.bottom() - 13}, frontOrder, "more");
}

void drawChoices(Canvas& canvas, ScreenControls& controls, const Settings& settings,
                 std::span<const std::string> choices, ListCursor& cursor) {
  const Colors& colors = settings.colors;
  const TextSize size = canvas.sized(TextSize::NORMAL);
  const int lineHeight = fontMetrics(size).lineHeight;
  std::vector<std::string> texts;
  std::vector<int> heights;
  int width = narrowestChoice;
  for (const std::string& choice : choices) {
    const auto lines = linesWithin(choice, widestChoice, choiceRows(size), size);
    heights.push_back(static_cast<int>(lines.size()) * lineHeight + 4);
    width = std::max(width, textWidth(texts.emplace_back(joinLines(lines)), size));
  }
  const int mostHeight = choiceRows(size) * (lineHeight + 4);
  const ScrollList list(std::move(heights), mostHeight, cursor);

  // A list that scrolls keeps one height, so that it does not jump about.
  const int bar = list.scrolls() ? 6 : 0;
  Rect panel{0, 0, width + cursorRoom + 3 * choicePadding + bar,
             (list.scrolls() ? mostHeight : list.height()) + 2 * choicePadding};
  panel.x = boxArea.right() - panel.width;
  panel.y = plateTop(size) - 2 - panel.height;
  canvas.art("box", panel, backOrder, "choices");

  Rect inside = panel.inset(choicePadding);
  inside.width -= bar;
  const ScrollBarStyle style{colors.hint.faded(0.4F), colors.name, middleOrder};
  list.draw(canvas, controls, inside, style, [&](int i, Rect row) {
    canvas.put(words(fmt::format("choice{}", i), texts[i], row.x + cursorRoom, row.y + 2, size,
                     i == cursor.row ? colors.chosen : colors.choice));
    if (i != cursor.row) return;
    canvas.art("highlight", row, middleOrder, "highlight");
    canvas.art("cursor", {row.x + 5, row.y + lineHeight / 2 - 3}, frontOrder, "cursor");
  });
}

} // namespace kata::narrative
