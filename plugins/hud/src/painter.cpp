#include "painter.hpp"

#include <kata/text.hpp>

namespace kata::hud {
namespace {

constexpr float fadeSeconds = 0.25F;
constexpr int panelOrder = 50;
constexpr int panelPaddingX = 10;
constexpr int panelPaddingY = 5;

} // namespace

float fade(float age, float seconds) {
  return std::clamp(std::min(age, seconds - age) / fadeSeconds, 0.0F, 1.0F);
}

std::string joinLines(const std::vector<std::string>& lines, std::size_t first, std::size_t count) {
  std::string text;
  for (std::size_t i = first; i < lines.size() && i - first < count; ++i)
    text.append(i > first ? "\n" : "").append(lines[i]);
  return text;
}

Painter::Painter(Context& game, Name atlas, const Colors& palette)
    : colors(palette), atlas_(atlas), boxes_(game, "boxes"), images_(game, "images"),
      texts_(game, "texts") {}

void Painter::box(Name tag, Rect place, Color color, int order) {
  if (place.width <= 0 || place.height <= 0) return;
  boxes_.put({{}, tag, place.x, place.y, place.width, place.height, color, order});
}

void Painter::art(Name tag, Name region, Rect place, int order, Color tint) {
  if (place.width <= 0 || place.height <= 0) return;
  image({.tag = tag,
         .image = atlas_,
         .animation = region,
         .x = place.x,
         .y = place.y,
         .width = place.width,
         .height = place.height,
         .tint = tint,
         .order = order});
}

void Painter::image(const ScreenImage& image) {
  images_.put(image);
}

void Painter::text(ScreenText text) {
  text.shadow = text.shadow.faded(static_cast<float>(text.color.a) / 255);
  texts_.put(text);
}

Rect Painter::panelFor(std::string_view lines, TextSize size) {
  const int count = static_cast<int>(std::ranges::count(lines, '\n')) + 1;
  return {.width = textWidth(lines, size) + 2 * panelPaddingX,
          .height = count * fontMetrics(size).lineHeight + 2 * panelPaddingY};
}

void Painter::panel(const std::string& tag, const std::string& lines, TextSize size, Rect place,
                    float opacity) {
  art(tag, "panel", place, panelOrder, Color{}.faded(opacity));
  text({.tag = tag,
        .text = lines,
        .x = place.x + place.width / 2,
        .y = place.y + panelPaddingY,
        .size = size,
        .align = Align::CENTRE,
        .color = colors.text.faded(opacity),
        .order = panelOrder});
}

void Painter::finish() {
  boxes_.finish();
  images_.finish();
  texts_.finish();
}

} // namespace kata::hud
