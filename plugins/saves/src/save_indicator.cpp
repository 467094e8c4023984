#include "save_indicator.hpp"

#include <kata/atlas.hpp>
#include <kata/events/hud_corner.hpp>
#include <kata/text.hpp>

namespace kata::saves {
namespace {

const Name tag("saving");
constexpr int order = 300; // over fades and dialogue, under menus
constexpr int coinSize = 14;
constexpr float fadeSeconds = 0.4F;

} // namespace

SaveIndicator::SaveIndicator(Context& game, const IndicatorSettings& settings)
    : bus_(game.bus), settings_(settings) {
  bus_.publishes<ScreenBox, ScreenImage, ScreenText>();
  bus_.reads<HudCorner>();
  game.onCheck([&game, &settings] {
    Images images(game);
    const Node where = game.settingsNode()["sign"].at("image");
    if (settings.image && images.check(where, settings.image.str()))
      for (const char* animation : {"saved", "failed"})
        images.check(where, settings.image.str(), animation);
  });
}

void SaveIndicator::tick(bool failing) {
  left_ = std::max<Ticks>(left_ - 1, 0);
  const bool wasShown = std::exchange(shown_, failing || left_ > 0);
  if (!shown_) {
    if (!wasShown) return;
    bus_.withdraw<ScreenBox>(tag);
    bus_.withdraw<ScreenImage>(tag);
    bus_.withdraw<ScreenText>(tag);
    return;
  }
  const Caption& caption = failing ? settings_.failed : settings_.saved;
  const float opacity = failing ? 1 : toSeconds(left_) / fadeSeconds;
  int y = settings_.y;
  for (const HudCorner& corner : bus_.all<HudCorner>())
    y = std::min(y, canvasHeight - corner.height - coinSize - 3);
  const int width = textWidth(caption.text, TextSize::SMALL) + coinSize + 10;
  bus_.retain(ScreenBox{{},
                        tag,
                        settings_.x + 2 - width,
                        y - 1,
                        width,
                        coinSize + 2,
                        ScreenText{}.shadow.faded(opacity),
                        order});
  bus_.retain(ScreenImage{.tag = tag,
                          .image = settings_.image,
                          .animation = failing ? "failed" : "saved",
                          .x = settings_.x - coinSize,
                          .y = y,
                          .tint = Color{}.faded(opacity),
                          .order = order});
  bus_.retain(ScreenText{.tag = tag,
                         .text = caption.text,
                         .x = settings_.x - coinSize - 4,
                         .y = y + 1,
                         .size = TextSize::SMALL,
                         .align = Align::RIGHT,
                         .color = caption.color.faded(opacity),
                         .shadow = ScreenText{}.shadow.faded(opacity),
                         .order = order});
}

} // namespace kata::saves
