#include "screen/overlay.hpp"

#include "screen/hud_fading.hpp"
#include "world/frames.hpp"

#include <kata/text.hpp>

#include <variant>

namespace kata::display {
namespace {

template <class T>
Vec2 sizeOf(const T& thing) {
  return {static_cast<float>(thing.width), static_cast<float>(thing.height)};
}

Vec2 sizeOf(const ScreenImage& image, const Picture& picture) {
  return {image.width == 0 ? picture.fullSize.x : sizeOf(image).x,
          image.height == 0 ? picture.fullSize.y : sizeOf(image).y};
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

struct Measurer {
  Graphics& graphics;

  Area operator()(const ScreenBox* box) const { return {xy(*box), xy(*box) + sizeOf(*box)}; }
  Area operator()(const ScreenImage* image) const {
    const Animation& frames = graphics.images.find(image->image, image->animation);
    return {xy(*image), xy(*image) + (frames.empty() ? Vec2{} : sizeOf(*image, frames[0]))};
  }
  Area operator()(const ScreenText* text) const {
    const auto lines = static_cast<int>(std::ranges::count(text->text.view(), '\n')) + 1;
    const Vec2 size{static_cast<float>(textWidth(text->text.view(), text->size)),
                    static_cast<float>(lines * fontMetrics(text->size).lineHeight)};
    const Vec2 corner = xy(*text) - Vec2{size.x * static_cast<float>(text->align) / 2, 0};
    return {corner, corner + size};
  }
};

struct Drawer {
  Graphics& graphics;
  double time;
  bool flashes;
  float opacity;

  void operator()(const ScreenBox* box) const {
    const auto onCanvas = [](Vec2 point) {
      return Vec2{std::clamp(point.x, 0.0F, canvasSize.x), std::clamp(point.y, 0.0F, canvasSize.y)};
    };
    const Vec2 corner = onCanvas(xy(*box));
    const Vec2 size = onCanvas(xy(*box) + sizeOf(*box)) - corner;
    const bool dazzles = !flashes && size.x * size.y > canvasWidth * canvasHeight / 2.0F;
    if (size.x > 0 && size.y > 0)
      graphics.painter.fill(corner, size,
                            (dazzles ? darkened(box->color) : box->color).faded(opacity));
  }

  void operator()(const ScreenImage* image) const {
    const Animation& frames = graphics.images.find(image->image, image->animation);
    if (frames.empty()) return;
    const Picture& picture = frames[loopFrame(frames.size(), time, image->fps, image->frame)];
    const Vec2 at = xy(*image);
    const Vec2 size = sizeOf(*image, picture);
    if (size.x > 0 && size.y > 0 && sane(at.x, at.y, size.x, size.y))
      graphics.painter.stretch(picture, at, size, image->flip, image->tint.faded(opacity));
  }

  void operator()(const ScreenText* text) const {
    // Letters hide little, and are still to be read.
    const Color color = text->color.faded(std::sqrt(std::sqrt(opacity)));
    const Color shadow = text->shadow.faded(static_cast<float>(color.a) / 255);
    const Vec2 at = xy(*text);
    graphics.fonts.write(text->text.view(), at + Vec2{1, 1}, text->size, text->align, shadow);
    graphics.fonts.write(text->text.view(), at, text->size, text->align, color);
  }
};

} // namespace

void drawOverlay(const Bus& bus, Graphics& graphics, const OverlayLook& look) {
  struct Item {
    int order = 0;
    std::variant<const ScreenBox*, const ScreenImage*, const ScreenText*> thing;
  };
  std::vector<Item> items;
  for (const ScreenBox& box : bus.all<ScreenBox>()) items.push_back({box.order, &box});
  for (const ScreenImage& image : bus.all<ScreenImage>()) items.push_back({image.order, &image});
  for (const ScreenText& text : bus.all<ScreenText>()) items.push_back({text.order, &text});
  std::ranges::stable_sort(items, {}, &Item::order);

  constexpr int lastOfHud = 99;
  constexpr std::size_t mostFading = 400; // each is compared with each
  std::vector<Area> hud;
  for (const Item& item : items)
    if (item.order <= lastOfHud && hud.size() < mostFading && !look.subjects.empty())
      hud.push_back(std::visit(Measurer{graphics}, item.thing));
  const std::vector<float> fading = givingWay(hud, look.subjects);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const float opacity = std::lerp(1.0F, look.leastOpacity, i < fading.size() ? fading[i] : 0);
    std::visit(Drawer{graphics, look.realTime, look.flashes, opacity}, items[i].thing);
  }
}

} // namespace kata::display
