#include "drawing/logo.hpp"

#include "drawing/layers.hpp"

#include <kata/atlas.hpp>
#include <kata/text.hpp>

namespace kata::menus {
namespace {

constexpr Vec2 largest{560, 88};
constexpr int nameMargin = 12;
constexpr int tallestName = 52;

const char* regionOf(Name logo) {
  return isAtlas(logo.text()) ? "logo" : "";
}

} // namespace

Vec2 measureLogo(Context& game, const Settings& settings) {
  const Vec2 size = Images(game).sizeOf(settings.logo, "logo").pixels();
  return size / std::max({1.0F, size.x / largest.x, size.y / largest.y});
}

void checkLogo(Context& game, const Settings& settings) {
  if (settings.logo)
    Images(game).check(game.settingsNode()["logo"], settings.logo.str(), regionOf(settings.logo));
}

int drawLogo(Canvas& canvas, const Settings& settings, int top, float opacity) {
  if (settings.logo) {
    const auto width = static_cast<int>(settings.logoSize.x);
    const auto height = static_cast<int>(settings.logoSize.y);
    canvas.put(ScreenImage{.tag = "logo",
                           .image = settings.logo,
                           .animation = regionOf(settings.logo),
                           .x = middle - width / 2,
                           .y = top,
                           .width = width,
                           .height = height,
                           .tint = Color{}.faded(opacity),
                           .order = HIGHLIGHT});
    return height;
  }
  if (settings.name.empty()) {
    const Rect art = canvas.sizeOf("logo");
    canvas.art("logo", {middle - art.width / 2, top}, HIGHLIGHT, {}, Color{}.faded(opacity));
    return art.height;
  }
  const auto width = static_cast<int>(largest.x);
  const Rect rule = canvas.sizeOf("divider");
  const int line =
      canvas.write({{settings.name, settings.colors.accent.faded(opacity), TextSize::TITLE}},
                   {middle - width / 2, top + nameMargin, width, tallestName}, WORDS);
  canvas.art("divider", {middle - rule.width / 2, top + nameMargin + line + 2}, HIGHLIGHT, {},
             Color{}.faded(opacity));
  return nameMargin + line + 2 + rule.height;
}

} // namespace kata::menus
