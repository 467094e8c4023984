#include "sheet.hpp"

#include "wording.hpp"

#include <kata/text.hpp>

#include <utility>

namespace kata::items {
namespace {

constexpr int iconSize = 16;

Name tagOf(int number) {
  return std::to_string(number);
}

template <class Thing>
void withdrawFrom(Bus& bus, int first, int end) {
  for (int number = first; number < end; ++number) bus.withdraw<Thing>(tagOf(number));
}

} // namespace

Sheet::Sheet(Bearer& bearer)
    : colors(bearer.settings.colors), keys(bearer.bus), bus_(bearer.bus),
      atlas_(bearer.settings.image) {
  bus_.publishes<ScreenBox, ScreenImage, ScreenText>();
  bearer.game.memory.transient("drawn", shown_);
}

void Sheet::box(Rect place, Color color) {
  bus_.retain(ScreenBox{
      {}, tagOf(fresh_.boxes++), place.x, place.y, place.width, place.height, color, order_});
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
  bus_.retain(ScreenImage{.tag = tagOf(fresh_.images++),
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
      fitted(keys.expand(text), lettering.width, lettering.size, lettering.mostLines);
  if (lines.empty()) return 0;
  const std::string joined = fmt::format("{}", fmt::join(lines, "\n"));
  bus_.retain(ScreenText{.tag = tagOf(fresh_.texts++),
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
  withdrawFrom<ScreenBox>(bus_, fresh_.boxes, shown_.boxes);
  withdrawFrom<ScreenImage>(bus_, fresh_.images, shown_.images);
  withdrawFrom<ScreenText>(bus_, fresh_.texts, shown_.texts);
  shown_ = std::exchange(fresh_, {});
}

} // namespace kata::items
