#include "screens/icons.hpp"

namespace kata::items {
namespace {

constexpr int iconSize = 16;

} // namespace

void drawIcon(Canvas& canvas, const Item& item, Rect place, int order) {
  const int longest = std::max(item.artWidth, item.artHeight);
  const int side =
      longest > place.width ? place.width : longest * (place.width / std::max(longest, iconSize));
  const int width = std::max(item.artWidth * side / longest, 1);
  const int height = std::max(item.artHeight * side / longest, 1);
  canvas.put(ScreenImage{.image = item.texture,
                         .animation = item.animation,
                         .x = place.middle() - width / 2,
                         .y = place.y + (place.height - height) / 2,
                         .width = width,
                         .height = height,
                         .fps = 0,
                         .order = order});
}

void drawSum(Canvas& canvas, const PlayerItems& owner, int sum, Rect line, Color color, int order) {
  line.width -= iconSize - 3;
  if (const Item* coin = owner.catalogue.items.find(owner.settings.currency))
    drawIcon(canvas, *coin, {line.right(), line.y, iconSize, line.height}, order);
  canvas.writeLine({std::to_string(sum), color, TextSize::SMALL, Align::RIGHT}, line, order);
}

} // namespace kata::items
