#include "banners.hpp"

#include <kata/events/rooms.hpp>
#include <kata/text.hpp>

namespace kata::hud {
namespace {

constexpr int top = 42;
constexpr int widest = 520;
constexpr int order = 40;

} // namespace

Banners::Banners(Context& game, BannerSettings settings)
    : bus_(game.bus), settings_(std::move(settings)) {
  game.memory.transient("banner", banner_);
  bus_.reads<CurrentRoom>();
  bus_.on<RoomEntered>([this](const RoomEntered& entered) {
    const auto* room = bus_.get<CurrentRoom>(entered.room);
    banner_ = {.text = room ? room->title.str() : "", .seconds = settings_.titleTime};
  });
  bus_.on<RoomHold>([this](const RoomHold&) { banner_.fought = true; });
  bus_.on<RoomCleared>([this](const RoomCleared&) {
    if (banner_.fought)
      banner_ = {.text = settings_.cleared, .triumphant = true, .seconds = settings_.clearedTime};
  });
}

void Banners::paint(Painter& painter) {
  if (banner_.text.empty() || banner_.age >= toTicks(banner_.seconds)) return;
  const float opacity = fade(toSeconds(++banner_.age), banner_.seconds);
  const auto lines = wrapText(banner_.text, widest, TextSize::LARGE);
  const std::string text = joinLines(lines);
  const int width = textWidth(text, TextSize::LARGE) + 48;
  const int height = static_cast<int>(lines.size()) * fontMetrics(TextSize::LARGE).lineHeight + 8;
  const Rect band{(canvasWidth - width) / 2, top, width, height};

  const Colors& colors = painter.colors;
  const Color rule = colors.accent.faded(opacity * 0.8F);
  painter.box("banner", band, colors.shade.faded(opacity * 0.8F), order);
  painter.box("bannerTop", {band.x - 8, top - 1, width + 16, 1}, rule, order);
  painter.box("bannerBottom", {band.x - 8, top + height, width + 16, 1}, rule, order);
  painter.text({.tag = "banner",
                .text = text,
                .x = canvasWidth / 2,
                .y = top + 4,
                .size = TextSize::LARGE,
                .align = Align::CENTRE,
                .color = (banner_.triumphant ? colors.accent : colors.text).faded(opacity),
                .order = order});
}

} // namespace kata::hud
