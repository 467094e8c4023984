#include "screens/sheet.hpp"

#include <kata/text.hpp>

namespace kata::items {
namespace {

constexpr int iconSize = 16;

} // namespace

Sheet::Sheet(PlayerItems& owner)
    : colors(owner.settings.colors), keys(owner.bus), atlas_(owner.settings.image),
      boxes_(owner.game, "boxes"), images_(owner.game, "images"), texts_(owner.game, "texts") {}

void Sheet::box(Rect place, Color color) {
  boxes_.put({{}, boxes_.nextTag(), place.x, place.y, place.width, place.height, color, order_});
}

void Sheet::art(Name region, Rect place, Color tint) {
  image(atlas_, region, place, tint, 8);
}

void Sheet::icon(const Item& item, Rect place, Color tint) {
  const int longest = std::max(item.artWidth, item.artHeight);
  const int side =
      longest > place.width ? place.width : longest * (place.width / std::max(longest, iconSize));
  const int width = std::max(item.artWidth * side / longest, 1);
  const int height = std::max(item.artHeight * side / longest, 1);
  const Rect centred{place.middle() - width / 2, place.y + (place.height - height) / 2, width,
                     height};
  image(item.texture, item.animation, centred, tint, 0);
}

void Sheet::image(Name image, Name animation, Rect place, Color tint, float fps) {
  images_.put({.tag = images_.nextTag(),
               .image = image,
               .animation = animation,
               .x = place.x,
               .y = place.y,
               .width = place.width,
               .height = place.height,
               .fps = fps,
               .tint = tint,
               .order = order_});
}

int Sheet::text(std::string_view text, int x, int y, const Lettering& lettering) {
  const auto lines =
      wrapWithin(keys.expand(text), lettering.width, lettering.size, lettering.mostLines);
  if (lines.empty()) return 0;
  const std::string joined = fmt::format("{}", fmt::join(lines, "\n"));
  texts_.put({.tag = texts_.nextTag(),
              .text = joined,
              .x = x,
              .y = y,
              .size = lettering.size,
              .align = lettering.align,
              .color = lettering.color,
              .order = order_});
  return static_cast<int>(lines.size()) * fontMetrics(lettering.size).lineHeight;
}

void Sheet::finish() {
  boxes_.finish();
  images_.finish();
  texts_.finish();
}

} // namespace kata::items
