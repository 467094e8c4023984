#include "dialogue/dialogue_box.hpp"

#include "dialogue/paging.hpp"

#include <fmt/core.h>

namespace kata::narrative {
namespace {

constexpr int backOrder = 200;
constexpr int middleOrder = 210;
constexpr int frontOrder = 220;
constexpr int platePadding = 14;
constexpr int choicePadding = 12;
constexpr int cursorRoom = 20;
constexpr int narrowestChoice = 96;

ScreenImage part(const Settings& settings, Name region, Area area, int order) {
  return {.image = settings.image,
          .animation = region,
          .x = area.x,
          .y = area.y,
          .width = area.width,
          .height = area.height,
          .fps = settings.fps,
          .order = order};
}

ScreenText words(Text text, int x, int y, TextSize size, Color color) {
  return {.text = text, .x = x, .y = y, .size = size, .color = color, .order = frontOrder};
}

int plateHeight(TextSize size) {
  return fontMetrics(size).lineHeight + 4;
}

/// It hangs on the top edge of the box.
int plateTop(TextSize size) {
  return boxArea.y + 10 - plateHeight(size);
}

void drawName(Sheet& sheet, const Settings& settings, const LineView& line) {
  constexpr int inset = 14;
  const std::string name =
      linesWithin(line.name, boxArea.width - 2 * (inset + platePadding), 1, line.size).front();
  const int width = textWidth(name, line.size) + 2 * platePadding;
  const int x =
      line.speaker.side == Side::LEFT ? boxArea.x + inset : boxArea.right() - inset - width;
  const Area plate{x, plateTop(line.size), width, plateHeight(line.size)};
  sheet.draw("plate", part(settings, "plate", plate, middleOrder));
  sheet.draw("name", words(name, x + platePadding, plate.y + 2, line.size,
                           line.speaker.color.value_or(settings.colors.name)));
}

void drawPortrait(Sheet& sheet, const Settings& settings, const Speaker& speaker) {
  sheet.draw("frame", part(settings, "frame", frameArea(speaker.side), middleOrder));
  ScreenImage portrait = part(settings, speaker.animation, portraitArea(speaker), frontOrder);
  portrait.image = speaker.image();
  sheet.draw("portrait", portrait);
}

void drawScrollMarks(Sheet& sheet, const Settings& settings, Area panel, bool above, bool below) {
  const int x = panel.x + panel.width / 2 - 4;
  if (above) sheet.draw("above", part(settings, "above", {x, panel.y + 5}, frontOrder));
  if (below) sheet.draw("below", part(settings, "below", {x, panel.bottom() - 11}, frontOrder));
}

} // namespace

void drawLine(Sheet& sheet, const Settings& settings, const LineView& line) {
  const Area text = textArea(line.speaker);
  const int spare = text.height - textRows(line.size) * fontMetrics(line.size).lineHeight;
  sheet.draw("box", part(settings, "box", boxArea, backOrder));
  drawName(sheet, settings, line);
  if (line.speaker.image()) drawPortrait(sheet, settings, line.speaker);
  sheet.draw("line",
             words(line.typed, text.x, text.y + spare / 2 - 2, line.size, settings.colors.text));
  if (line.more)
    sheet.draw("more",
               part(settings, "more", {text.right() - 6, boxArea.bottom() - 13}, frontOrder));
}

int drawChoices(Sheet& sheet, const Settings& settings, std::span<const std::string> choices,
                int first, int picked, TextSize size) {
  const int rows = choiceRows(size);
  std::vector<std::string> texts;
  std::vector<int> heights;
  int width = narrowestChoice;
  for (const std::string& choice : choices) {
    const std::vector<std::string> lines = linesWithin(choice, widestChoice, rows, size);
    heights.push_back(static_cast<int>(lines.size()));
    width = std::max(width, textWidth(texts.emplace_back(joinLines(lines)), size));
  }
  const Window window = scrollTo(heights, first, picked, rows);
  const bool above = window.first > 0;
  const bool below = window.last < std::ssize(choices);
  const auto pixelsOf = [&](int i) { return heights[i] * fontMetrics(size).lineHeight + 4; };

  // A list that scrolls keeps one height, so that it does not jump about.
  int height = 0;
  for (int i = window.first; i < window.last; ++i) height += pixelsOf(i);
  if (above || below) height = rows * (fontMetrics(size).lineHeight + 4);
  Area panel{0, 0, width + cursorRoom + 3 * choicePadding, height + 2 * choicePadding};
  panel.x = boxArea.right() - panel.width;
  panel.y = plateTop(size) - 2 - panel.height;
  sheet.draw("choices", part(settings, "box", panel, backOrder));
  drawScrollMarks(sheet, settings, panel, above, below);

  Area row{panel.x + choicePadding, panel.y + choicePadding, panel.width - 2 * choicePadding, 0};
  for (int i = window.first; i < window.last; ++i) {
    row.y = row.bottom();
    row.height = pixelsOf(i);
    sheet.draw(fmt::format("choice{}", i),
               words(texts[i], row.x + cursorRoom, row.y + 2, size,
                     i == picked ? settings.colors.chosen : settings.colors.choice));
    if (i != picked) continue;
    sheet.draw("highlight", part(settings, "highlight", row, middleOrder));
    const Area cursor{row.x + 5, row.y + fontMetrics(size).lineHeight / 2 - 3};
    sheet.draw("cursor", part(settings, "cursor", cursor, frontOrder));
  }
  return window.first;
}

} // namespace kata::narrative
