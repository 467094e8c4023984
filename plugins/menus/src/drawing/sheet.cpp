#include "drawing/sheet.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::menus {
namespace {

constexpr int passageGap = 4;

int indentOf(const Passage& passage) {
  return passage.bullet.empty() ? 0 : textWidth(passage.bullet + ' ', passage.size);
}

std::vector<std::string> linesOf(const Passage& passage, int width) {
  if (passage.text.empty()) return {};
  return wrapText(passage.text, width - indentOf(passage), passage.size);
}

} // namespace

Sheet::Sheet(Context& game, const Settings& settings)
    : settings_(settings), images_(game), boxes_(game, "boxes"), pictures_(game, "pictures"),
      texts_(game, "texts") {
  game.memory.transient("spots", spots_);
}

void Sheet::check(Node written) {
  const std::string image = settings_.image.str();
  if (settings_.image && images_.check(written.at("image"), image))
    for (const char* region : {"logo", "panel", "highlight", "card", "chosenCard", "gloom",
                               "cursor", "divider", "ember"})
      images_.check(written.at("image"), image, region);
  if (settings_.backdrop)
    for (const char* region : {"backdrop", "dawn"})
      images_.check(written.at("backdrop"), settings_.backdrop.str(), region);
}

void Sheet::begin(float opacity) {
  opacity_ = opacity;
  forgetSpots();
}

void Sheet::finish() {
  boxes_.finish();
  pictures_.finish();
  texts_.finish();
}

void Sheet::put(ScreenBox box) {
  box.color = box.color.faded(opacity_);
  boxes_.put(box);
}

void Sheet::put(ScreenImage image) {
  image.tint = image.tint.faded(opacity_);
  pictures_.put(image);
}

void Sheet::put(ScreenText text) {
  if (text.text.empty()) return;
  text.color = text.color.faded(opacity_);
  text.shadow = text.shadow.faded(opacity_);
  text.order = WORDS;
  texts_.put(text);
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

int Sheet::ornament(Name region, int top) {
  const auto [width, height] = sizeOf(region);
  art(region, region, {middle - width / 2, top, width, height}, HIGHLIGHT);
  return height;
}

int Sheet::write(std::string_view tag, const std::vector<Passage>& passages, Rect box) {
  int y = box.y;
  for (std::size_t i = 0; i < passages.size(); ++i) {
    const Passage& it = passages[i];
    const int lineHeight = fontMetrics(it.size).lineHeight;
    const int room = (box.bottom() - y) / lineHeight;
    std::vector<std::string> lines = linesOf(it, box.width);
    if (lines.empty() || room <= 0) continue;
    if (std::ssize(lines) > room) {
      lines.resize(room);
      lines.back() = cutToFit(lines.back() + " …", box.width - indentOf(it), it.size);
    }
    const int x = it.align == Align::LEFT    ? box.x + indentOf(it)
                  : it.align == Align::RIGHT ? box.right()
                                             : box.x + box.width / 2;
    put(ScreenText{{},
                   fmt::format("{}{}", tag, i),
                   fmt::format("{}", fmt::join(lines, "\n")),
                   x,
                   y,
                   it.size,
                   it.align,
                   it.color});
    put(ScreenText{{},
                   fmt::format("{}{}Bullet", tag, i),
                   it.bullet,
                   box.x,
                   y,
                   it.size,
                   Align::LEFT,
                   settings_.colors.accent});
    y += static_cast<int>(lines.size()) * lineHeight + passageGap;
  }
  return std::max(0, y - box.y - passageGap);
}

int Sheet::heightOf(const std::vector<Passage>& passages, int width) {
  int height = 0;
  for (const Passage& it : passages)
    if (const int lines = static_cast<int>(linesOf(it, width).size()); lines > 0)
      height += lines * fontMetrics(it.size).lineHeight + passageGap;
  return std::max(0, height - passageGap);
}

} // namespace kata::menus
