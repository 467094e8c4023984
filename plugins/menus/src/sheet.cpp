#include "sheet.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::menus {

Sheet::Sheet(Context& game, const Settings& settings)
    : bus_(game.bus), settings_(settings), keys_(game.bus), images_(game) {
  bus_.publishes<ScreenBox, ScreenImage, ScreenText, RemoveEntity>();
  game.memory.transient("sheet", entity_);
}

void Sheet::check(Node written) {
  const std::string image = settings_.image.str();
  if (settings_.image && images_.check(written.at("image"), image))
    for (const char* region : {"logo", "panel", "highlight", "card", "chosenCard", "gloom",
                               "cursor", "divider", "ember"})
      images_.check(written.at("image"), image, region);
  if (settings_.backdrop)
    images_.check(written.at("backdrop"), settings_.backdrop.str(), "backdrop");
}

void Sheet::begin(float opacity) {
  if (!entity_) entity_ = bus_.mint();
  opacity_ = opacity;
}

void Sheet::wipe() {
  if (entity_) bus_.remove(entity_);
  entity_ = {};
}

void Sheet::put(ScreenBox box) {
  box.entity = entity_;
  box.color = box.color.faded(opacity_);
  bus_.retain(box);
}

void Sheet::put(ScreenImage image) {
  image.entity = entity_;
  image.tint = image.tint.faded(opacity_);
  bus_.retain(image);
}

void Sheet::put(ScreenText text) {
  text.entity = entity_;
  text.color = text.color.faded(opacity_);
  text.shadow = text.shadow.faded(opacity_);
  text.order = WORDS;
  bus_.retain(text);
}

void Sheet::art(Name tag, Name region, Rect place, Order order) {
  put(ScreenImage{.tag = tag,
                  .image = settings_.image,
                  .animation = region,
                  .x = place.x,
                  .y = place.y,
                  .width = place.width,
                  .height = place.height,
                  .order = order});
}

Size Sheet::sizeOf(Name region) {
  const Atlas* atlas = images_.atlas(settings_.image.str());
  if (!atlas) return {};
  const auto found = atlas->animations.find(region.text());
  if (found == atlas->animations.end()) return {};
  return {found->second.front().fullWidth, found->second.front().fullHeight};
}

int Sheet::paragraph(Name tag, const std::string& words, int top, TextSize size, Color color,
                     int width) {
  if (words.empty()) return 0;
  const std::string lines =
      fmt::format("{}", fmt::join(wrapText(keys_.expand(words), width, size), "\n"));
  put(ScreenText{{}, tag, lines, middle, top, size, Align::CENTRE, color});
  return heightOf(words, size, width);
}

int Sheet::ornament(Name region, int top) {
  const auto [width, height] = sizeOf(region);
  art(region, region, {middle - width / 2, top, width, height}, HIGHLIGHT);
  return height;
}

int Sheet::heightOf(const std::string& words, TextSize size, int width) const {
  if (words.empty()) return 0;
  return static_cast<int>(wrapText(keys_.expand(words), width, size).size()) *
         fontMetrics(size).lineHeight;
}

} // namespace kata::menus
