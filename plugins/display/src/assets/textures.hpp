#pragma once

#include "assets/packer.hpp"
#include "assets/picture.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <chrono>
#include <deque>
#include <functional>

namespace kata::display {

/// The sheets that hold every image, glyph and shadow. Small ones share a few, so that drawing
/// seldom has to change texture. A large one has its own, which is freed while it is not drawn.
class Textures {
public:
  using Time = std::chrono::steady_clock::time_point;

  /// Every shared sheet is white here, so plain colours can be drawn from whichever is in use.
  static constexpr Vec2 white{1, 1};

  Textures();

  /// The whole image, pivoted on its centre. Nothing if there is no room left for it. With a way to
  /// `reload` it, a large one gets a sheet of its own.
  std::optional<Picture> add(const sf::Image& image, std::function<void(sf::Image&)> reload = {});
  bool isShared(std::size_t sheet) const { return !sheets_[sheet].reload; }
  /// Notes that this frame draws from it, and loads it again if it has been freed.
  void use(std::size_t sheet);
  const sf::Texture& texture(std::size_t sheet) const { return sheets_[sheet].texture; }

  /// From the end of their first frame, the sheets may hold art that is no longer shown.
  void endFrame(Time now);
  /// Whether an image found no room, and might find some on new sheets.
  bool cluttered() const { return cluttered_; }

private:
  struct Sheet {
    explicit Sheet(int side) : packer(side) {}

    Packer packer;
    sf::Texture texture;
    std::function<void(sf::Image&)> reload;
    bool inUse = true; ///< in this frame
    Time lastUsed;
  };

  bool openShared();

  std::deque<Sheet> sheets_;
  std::size_t shared_ = 0;
  std::optional<std::size_t> mostShared_; ///< none until the end of the first frame
  bool cluttered_ = false;
};

} // namespace kata::display
