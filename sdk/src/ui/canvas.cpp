#include <kata/canvas.hpp>

#include <kata/events/preferences.hpp>

namespace kata {
namespace {

/// The display draws in the order first retained, so tags that count up keep the later in front.
template <class Thing>
void putTagged(Redrawn<Thing>& drawn, Thing& thing, int& untagged) {
  if (!thing.tag) thing.tag = std::to_string(untagged++);
  drawn.put(thing);
}

} // namespace

Canvas::Canvas(Context& game, Name atlas, float fps)
    : bus_(game.bus), atlas_(atlas), fps_(fps), atlases_(game), boxes_(game, "canvasBoxes"),
      images_(game, "canvasImages"), texts_(game, "canvasTexts") {
  bus_.reads<Preference, Option>();
}

void Canvas::check(Node where, std::initializer_list<const char*> regions) {
  atlases_.checkAll(where, atlas_, std::vector<Name>(regions.begin(), regions.end()));
}

void Canvas::put(ScreenBox box) {
  box.color = box.color.faded(opacity_);
  putTagged(boxes_, box, untagged_[0]);
}

void Canvas::put(ScreenImage image) {
  image.tint = image.tint.faded(opacity_);
  putTagged(images_, image, untagged_[1]);
}

void Canvas::put(ScreenText text) {
  text.color = text.color.faded(opacity_);
  if (!text.text.empty()) putTagged(texts_, text, untagged_[2]);
}

void Canvas::box(Rect place, Color color, int order, Name tag) {
  if (place.width > 0 && place.height > 0)
    put(ScreenBox{{}, tag, place.x, place.y, place.width, place.height, color, order});
}

void Canvas::panel(Rect place, Color paper, Color edge, int order) {
  box(place, paper, order);
  for (const int y : {place.y, place.bottom() - 1}) box({place.x, y, place.width, 1}, edge, order);
  for (const int x : {place.x, place.right() - 1})
    box({x, place.y + 1, 1, place.height - 2}, edge, order);
}

void Canvas::art(Name region, Rect place, int order, Name tag, Color tint) {
  const bool ownSize = place.width == 0 && place.height == 0;
  if (!ownSize && (place.width <= 0 || place.height <= 0)) return;
  put(ScreenImage{.tag = tag,
                  .image = atlas_,
                  .animation = region,
                  .x = place.x,
                  .y = place.y,
                  .width = place.width,
                  .height = place.height,
                  .fps = fps_,
                  .tint = tint,
                  .order = order});
}

Rect Canvas::sizeOf(Name region) {
  const auto [width, height] = atlases_.sizeOf(atlas_, region);
  return {0, 0, static_cast<int>(width), static_cast<int>(height)};
}

bool Canvas::largeText() const {
  static const Name tag("textSize");
  const auto* chosen = bus_.get<Preference>(tag);
  if (chosen && (chosen->value == "large" || chosen->value == "normal"))
    return chosen->value == "large";
  const auto* option = bus_.get<Option>(tag);
  return option && option->standard == "large";
}

TextSize Canvas::sized(TextSize size) const {
  const bool grows = size != TextSize::TITLE && largeText();
  return grows ? static_cast<TextSize>(static_cast<int>(size) + 1) : size;
}

void Canvas::finish() {
  boxes_.finish();
  images_.finish();
  texts_.finish();
  untagged_ = {};
  opacity_ = 1;
}

} // namespace kata
