#pragma once

#include "assets/packer.hpp"
#include "assets/picture.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <deque>

namespace kata::display {

/// The few large textures that hold every image, glyph and shadow, so that drawing seldom has to
/// change texture.
class Textures {
public:
  /// Every sheet is white here, so plain colours can be drawn from whichever is in use.
  static constexpr Vec2 white{1, 1};

  Textures();

  /// The whole image, pivoted on its centre. Nothing if there is no room left for it.
  std::optional<Picture> add(const sf::Image& image);
  const sf::Texture& texture(std::size_t sheet) const { return textures_[sheet].texture; }

  /// From the end of their first frame, the textures may hold art that is no longer shown.
  void endFrame() { mayHoldUnused_ = true; }
  /// Whether an image found no room, and might find some on new textures.
  bool cluttered() const { return cluttered_; }

private:
  struct Sheet {
    explicit Sheet(int side) : packer(side) {}

    Packer packer;
    sf::Texture texture;
  };

  bool open(int side);

  std::deque<Sheet> textures_;
  bool mayHoldUnused_ = false;
  bool cluttered_ = false;
};

} // namespace kata::display
