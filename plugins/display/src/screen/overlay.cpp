#include "screen/overlay.hpp"

#include "world/frames.hpp"

#include <variant>

namespace kata::display {
namespace {

template <class T>
Vec2 sizeOf(const T& thing) {
  return {static_cast<float>(thing.width), static_cast<float>(thing.height)};
}

/// The same hue as a dark veil.
Color darkened(Color color) {
  constexpr int brightest = 48;
  const int most = std::max<int>({color.r, color.g, color.b, brightest});
  const auto dim = [&](int channel) {
    return static_cast<std::uint8_t>(channel * brightest / most);
  };
  return {dim(color.r), dim(color.g), dim(color.b), color.a};
}

struct Drawer {
  Graphics& graphics;
  double time;
  bool flashes;

  void operator()(const ScreenBox* box) const {
    const auto onCanvas = [](Vec2 point) {
      return Vec2{std::clamp(point.x, 0.0F, canvasSize.x), std::clamp(point.y, 0.0F, canvasSize.y)};
    };
    const Vec2 corner = onCanvas(xy(*box));
    const Vec2 size = onCanvas(xy(*box) + sizeOf(*box)) - corner;
    const bool dazzles = !flashes && size.x * size.y > canvasWidth * canvasHeight / 2.0F;
    if (size.x > 0 && size.y > 0)
      graphics.painter.fill(corner, size, dazzles ? darkened(box->color) : box->color);
  }

  void operator()(const ScreenImage* image) const {
    const Animation& frames = graphics.images.find(image->image, image->animation);
    if (frames.empty()) return;
    const Picture& picture = frames[loopFrame(frames.size(), time, image->fps, image->frame)];
    const Vec2 at = xy(*image);
    const Vec2 size{image->width == 0 ? picture.fullSize.x : sizeOf(*image).x,
                    image->height == 0 ? picture.fullSize.y : sizeOf(*image).y};
    if (size.x > 0 && size.y > 0 && sane(at.x, at.y, size.x, size.y))
      graphics.painter.stretch(picture, at, size, image->flip, image->tint);
  }

  void operator()(const ScreenText* text) const {
    const Color shadow = text->shadow.faded(static_cast<float>(text->color.a) / 255);
    const Vec2 at = xy(*text);
    graphics.fonts.write(text->text.view(), at + Vec2{1, 1}, text->size, text->align, shadow);
    graphics.fonts.write(text->text.view(), at, text->size, text->align, text->color);
  }
};

} // namespace

void drawOverlay(const Bus& bus, Graphics& graphics, double realTime, bool flashes) {
  struct Item {
    int order = 0;
    std::variant<const ScreenBox*, const ScreenImage*, const ScreenText*> thing;
  };
  std::vector<Item> items;
  for (const ScreenBox& box : bus.all<ScreenBox>()) items.push_back({box.order, &box});
  for (const ScreenImage& image : bus.all<ScreenImage>()) items.push_back({image.order, &image});
  for (const ScreenText& text : bus.all<ScreenText>()) items.push_back({text.order, &text});
  std::ranges::stable_sort(items, {}, &Item::order);
  for (const Item& item : items) std::visit(Drawer{graphics, realTime, flashes}, item.thing);
}

} // namespace kata::display
