#include "drawing/backdrop.hpp"

#include <kata/math.hpp>

namespace kata::menus {
namespace {

constexpr float emberFrames = 3;
constexpr float creditsShade = 0.6F; ///< of the usual

/// Each ember's place follows from its number and the time, so there is nothing to remember.
void drawEmbers(Canvas& canvas, const Settings& settings, Ticks age) {
  for (int i = 0; i < settings.embers; ++i) {
    Random own{i};
    const Ticks life = toTicks(own.range(5, 11));
    const Ticks time = age + own.below(static_cast<int>(life));
    Random flight{own.state + time / life};
    const float risen = toSeconds(time % life) / toSeconds(life);
    const float sway = fromAngle(own.range(0, 360) + risen * 700).x * 9;
    const float x = flight.range(0, canvasWidth) + flight.range(-50, 50) * risen + sway;
    const float y = canvasHeight - risen * flight.range(170, canvasHeight);
    canvas.put(ScreenImage{.image = settings.image,
                           .animation = "ember",
                           .x = static_cast<int>(x),
                           .y = static_cast<int>(y),
                           .fps = 0,
                           .frame = static_cast<int>(risen * emberFrames),
                           .tint = Color{}.faded(2 * (1 - risen)),
                           .order = EMBERS});
  }
}

} // namespace

void drawBackdrop(Canvas& canvas, const Settings& settings, const MenuStack& menus, Ticks age) {
  if (menus.restsOn(Page::TITLE) || menus.restsOn(Page::ENDING)) {
    canvas.put(ScreenImage{.image = settings.backdrop,
                           .animation = menus.restsOn(Page::TITLE) ? "backdrop" : "dawn",
                           .width = canvasWidth,
                           .height = canvasHeight,
                           .order = BACKDROP});
    if (menus.restsOn(Page::TITLE)) drawEmbers(canvas, settings, age);
  }
  if (menus.shows(Page::TITLE) || menus.shows(Page::ENDING)) return;
  const Colors& colors = settings.colors;
  const Color shade = menus.restsOn(Page::GAME_OVER) ? colors.defeatShade
                      : menus.shows(Page::CREDITS)
                          ? colors.shade.faded(std::min(toSeconds(menus.top().age), creditsShade))
                          : colors.shade;
  canvas.box(wholeCanvas, shade, SHADE);
}

} // namespace kata::menus
