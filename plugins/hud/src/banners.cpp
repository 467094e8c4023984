#include "banners.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/rooms.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

#include <utility>

namespace kata::hud {
namespace {

constexpr int highest = 42; // under the purse
constexpr int widestBanner = 520;
constexpr int widestRoomTitle = 280;
constexpr int mostLines = 3;
constexpr int bannerOrder = 40;

struct Block {
  std::string text;
  TextSize size;
  int width = 0;
  int height = 0;
};

Block block(std::string_view text, int width, TextSize size) {
  if (text.empty()) return {"", size};
  const auto lines = wrapWithin(translate(text), width, size, mostLines);
  const std::string shown = joinLines(lines);
  return {shown, size, textWidth(shown, size),
          static_cast<int>(lines.size()) * fontMetrics(size).lineHeight};
}

void paintBlock(Canvas& canvas, Name tag, const Block& words, Rect band, int y, Color color) {
  canvas.put(ScreenText{.tag = tag,
                        .text = words.text,
                        .x = band.x + band.width / 2,
                        .y = y,
                        .size = words.size,
                        .align = Align::CENTRE,
                        .color = color,
                        .order = bannerOrder});
}

void paintBand(Canvas& canvas, const Colors& colors, const std::string& tag, Rect band,
               float opacity) {
  const Color rule = colors.accent.faded(opacity * 0.8F);
  canvas.box(band, colors.shade.faded(opacity * 0.8F), bannerOrder, tag);
  canvas.box({band.x - 8, band.y - 1, band.width + 16, 1}, rule, bannerOrder, tag + "Top");
  canvas.box({band.x - 8, band.y + band.height, band.width + 16, 1}, rule, bannerOrder,
             tag + "Bottom");
}

} // namespace

Banners::Banners(Context& game, const Colors& colors, BannerSettings settings)
    : bus_(game.bus), colors_(colors), settings_(std::move(settings)) {
  game.memory.transient("banners", banners_);
  bus_.reads<CurrentRoom>();
  bus_.on<RoomEntered>([this](const RoomEntered& entered) {
    const auto* room = bus_.get<CurrentRoom>(entered.room);
    banners_ = {.room = {.title = room ? room->title.str() : "", .seconds = settings_.titleTime}};
  });
  bus_.on<RoomHold>([this](const RoomHold&) { banners_.fought = true; });
  bus_.on<RoomCleared>([this](const RoomCleared&) {
    if (!std::exchange(banners_.fought, false)) return;
    banners_.room = {};
    banners_.cleared = {.title = settings_.cleared, .seconds = settings_.clearedTime};
  });
  bus_.on<ShowBanner>([this](const ShowBanner& asked) {
    banners_.asked = {asked.title.str(), asked.subtitle.str(), settings_.shownTime};
  });
}

void Banners::paintTop(Canvas& canvas, int ceiling) {
  if (banners_.asked.showing())
    paintAsked(canvas, ceiling);
  else if (banners_.cleared.showing())
    paintCleared(canvas, ceiling);
}

void Banners::paintRoom(Canvas& canvas, Taken taken, int edge) {
  if (!banners_.room.showing()) return;
  const float opacity = banners_.room.advance();
  const Block title = block(banners_.room.title, widestRoomTitle, TextSize::NORMAL);
  Rect band{.width = title.width + 20, .height = title.height + 6};
  band.x = edge - 2 * margin - band.width;
  band.y = (band.x - margin > taken.right ? canvasHeight : taken.top) - margin - band.height;
  paintBand(canvas, colors_, "roomTitle", band, opacity);
  paintBlock(canvas, "roomTitle", title, band, band.y + 3, colors_.text.faded(opacity));
}

void Banners::paintCleared(Canvas& canvas, int ceiling) {
  const int top = banners_.cleared.top = std::max({banners_.cleared.top, highest, ceiling});
  const float opacity = banners_.cleared.advance();
  const Block title = block(banners_.cleared.title, widestBanner, TextSize::LARGE);
  const Rect band{(canvasWidth - title.width - 48) / 2, top, title.width + 48, title.height + 8};
  paintBand(canvas, colors_, "banner", band, opacity);
  paintBlock(canvas, "banner", title, band, top + 4, colors_.accent.faded(opacity));
}

/// Its band opens from the middle as it fades in.
void Banners::paintAsked(Canvas& canvas, int ceiling) {
  const int top = banners_.asked.top = std::max({banners_.asked.top, highest, ceiling});
  const float opacity = banners_.asked.advance();
  const bool oneLine = textWidth(translate(banners_.asked.title), TextSize::TITLE) <= widestBanner;
  const Block title =
      block(banners_.asked.title, widestBanner, oneLine ? TextSize::TITLE : TextSize::LARGE);
  const Block subtitle = block(banners_.asked.subtitle, widestBanner, TextSize::NORMAL);
  const int width = std::max(title.width, subtitle.width) + 32 + static_cast<int>(48 * opacity);
  const Rect band{canvasWidth / 2 - width / 2, top, width / 2 * 2,
                  title.height + subtitle.height + 8};
  paintBand(canvas, colors_, "banner", band, opacity);
  paintBlock(canvas, "banner", title, band, band.y + 3, colors_.accent.faded(opacity));
  paintBlock(canvas, "bannerSubtitle", subtitle, band, band.y + 3 + title.height,
             colors_.text.faded(opacity));
}

} // namespace kata::hud
