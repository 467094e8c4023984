#include "cutscene/overlay.hpp"

#include "dialogue/paging.hpp"

namespace kata::narrative {
namespace {

constexpr int fadeOrder = 110;
constexpr int letterboxOrder = 120;
constexpr int captionOrder = 130;
constexpr int captionWidth = 576;
constexpr int captionRows = 2;
constexpr int captionMargin = 4;
constexpr float captionFadeSeconds = 0.25F;

Rect band(int y, int height) {
  return {0, y, canvasWidth, height};
}

/// Each page gets a share of the time in proportion to its length.
const std::string& pageAt(const std::vector<std::string>& pages, float progress) {
  float left = 0;
  for (const std::string& page : pages) left += static_cast<float>(cellCount(page)) * progress;
  for (const std::string& page : pages) {
    left -= static_cast<float>(cellCount(page));
    if (left < 0) return page;
  }
  return pages.back();
}

} // namespace

void drawOverlay(Canvas& canvas, const Settings& settings, const Overlay& overlay, Ticks now) {
  if (const float fade = overlay.fade.at(now); fade > 0)
    canvas.box(wholeCanvas, overlay.fadeColor.faded(fade), fadeOrder, "fade");
  const auto full = static_cast<float>(settings.cutscenes.letterboxHeight);
  const int height = static_cast<int>(std::lround(full * overlay.letterbox.at(now)));
  if (height == 0) return;
  const Color color = settings.colors.letterbox;
  canvas.box(band(0, height), color, letterboxOrder, "topBar");
  canvas.box(band(canvasHeight - height, height), color, letterboxOrder, "bottomBar");
}

void drawCaption(Canvas& canvas, const Settings& settings, const Overlay& overlay, Ticks now,
                 bool atTop) {
  const TextSize size = canvas.sized(TextSize::NORMAL);
  const Timer& timer = overlay.captionTimer;
  if (timer.done(now)) return;
  const std::vector<std::string> pages = paginate(overlay.caption, captionWidth, captionRows, size);
  const std::string& page = pageAt(pages, timer.progress(now));
  const float opacity =
      std::min(toSeconds(now - timer.from + 1), timer.secondsLeft(now)) / captionFadeSeconds;

  const int rows = 1 + static_cast<int>(std::ranges::count(page, '\n'));
  const int textHeight = rows * fontMetrics(size).lineHeight;
  const int height = std::max(settings.cutscenes.letterboxHeight, textHeight + 2 * captionMargin);
  const int top = atTop ? 0 : canvasHeight - height;
  canvas.box(band(top, height), settings.colors.captionShade.faded(opacity), captionOrder);
  canvas.put(ScreenText{.tag = "caption",
                        .text = page,
                        .x = canvasWidth / 2,
                        .y = top + (height - textHeight) / 2,
                        .size = size,
                        .align = Align::CENTRE,
                        .color = settings.colors.text.faded(opacity),
                        .order = captionOrder});
}

void drawSkipHint(Canvas& canvas, const Settings& settings, std::string_view hint) {
  constexpr int inset = 13;
  canvas.put(ScreenText{.tag = "skipHint",
                        .text = hint,
                        .x = canvasWidth - inset,
                        .y = inset,
                        .size = canvas.sized(TextSize::SMALL),
                        .align = Align::RIGHT,
                        .color = settings.colors.hint,
                        .order = captionOrder});
}

} // namespace kata::narrative
