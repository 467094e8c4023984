#pragma once

#include "assets/fonts.hpp"
#include "assets/image_cache.hpp"

namespace kata::display {

/// All that drawing needs from the GPU. It can exist only while a window does.
struct Graphics {
  Graphics(Context& game, const Settings& settings)
      : images(game, textures),
        painter(textures, settings.lighting.haze, settings.reading.leastLight),
        fonts(game.content, textures, painter) {}

  Textures textures;
  ImageCache images;
  Painter painter;
  Fonts fonts;
};

} // namespace kata::display
