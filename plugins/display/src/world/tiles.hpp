#pragma once

#include "screen/graphics.hpp"
#include "world/frames.hpp"

namespace kata::display {

/// The retained tile maps, looked up once each time that they change.
class Tiles {
public:
  explicit Tiles(Bus& bus) : bus_(bus) {
    bus.on<TileMap>([this](const TileMap&) { stale_ = true; });
    bus.onWithdrawn<TileMap>([this](const TileMap&) { stale_ = true; });
  }

  void forget() { stale_ = true; }

  void draw(Graphics& graphics, const View& view) {
    if (stale_) lay(graphics.images);
    for (const Laid& tile : laid_)
      if (const Vec2 at = tile.at - view.corner; nearCanvas(at, tile.reach))
        graphics.painter.draw(*tile.picture, {at}, {}, Paint::LIT);
  }

private:
  struct Laid {
    const Picture* picture = nullptr;
    Vec2 at;
    float reach = 0;
  };

  void lay(ImageCache& images) {
    laid_.clear();
    for (const TileMap& map : bus_.all<TileMap>())
      for (const TileArt& tile : map.tiles) {
        const Animation& variants = images.find(map.image, tile.region);
        if (variants.empty()) continue;
        const Picture& picture = variants[loopFrame(variants.size(), 0, 0, tile.variant)];
        laid_.push_back({&picture, toPixels(xy(tile)), reachOf(picture)});
      }
    stale_ = false;
  }

  Bus& bus_;
  std::vector<Laid> laid_;
  bool stale_ = true;
};

} // namespace kata::display
