#include "save_indicator.hpp"

#include <kata/events/hud_corner.hpp>

namespace kata::saves {
namespace {

constexpr int order = 300; // over fades and dialogue, under menus
constexpr int coinSize = 14;
constexpr float fadeSeconds = 0.4F;

} // namespace

SaveIndicator::SaveIndicator(Context& game, const IndicatorSettings& settings)
    : bus_(game.bus), settings_(settings), canvas_(game, settings.image) {
  bus_.reads<HudCorner>();
  game.onCheck([this, &game] {
    canvas_.check(game.settingsNode()["sign"].at("image"), {"saved", "failed"});
  });
}

void SaveIndicator::tick(bool failing) {
  left_ = std::max<Ticks>(left_ - 1, 0);
  if (failing || left_ > 0) draw(failing);
  canvas_.finish();
}

void SaveIndicator::draw(bool failing) {
  const Caption& caption = failing ? settings_.failed : settings_.saved;
  int y = settings_.y;
  for (const HudCorner& corner : bus_.all<HudCorner>())
    y = std::min(y, canvasHeight - corner.height - coinSize - 3);
  canvas_.setOpacity(failing ? 1 : toSeconds(left_) / fadeSeconds);
  const Rect line{0, y, settings_.x - coinSize - 4, coinSize + 2};
  const int width =
      canvas_.writeLine({caption.text, caption.color, TextSize::SMALL, Align::RIGHT}, line, order) +
      coinSize + 10;
  canvas_.box({settings_.x + 2 - width, y - 1, width, line.height}, ScreenText{}.shadow, order);
  canvas_.art(failing ? "failed" : "saved", {settings_.x - coinSize, y}, order);
}

} // namespace kata::saves
