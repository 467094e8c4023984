#include "assets/textures.hpp"

#include <stdexcept>

namespace kata::display {
namespace {

constexpr int usualSide = 2048;
constexpr std::size_t mostTextures = 16;
constexpr int whiteSide = 2;

} // namespace

Textures::Textures() {
  if (!open(usualSide))
    throw std::runtime_error("the graphics driver cannot make a texture of 2048 by 2048 pixels");
}

std::optional<Picture> Textures::add(const sf::Image& image) {
  const auto width = static_cast<int>(image.getSize().x);
  const auto height = static_cast<int>(image.getSize().y);
  const int side = std::max(usualSide, std::max(width, height) + whiteSide + 1);
  for (std::size_t sheet = 0; sheet < textures_.size() || open(side); ++sheet) {
    const auto spot = textures_[sheet].packer.place(width, height);
    if (!spot) continue;
    textures_[sheet].texture.update(image, spot->x, spot->y);
    const Vec2 size = xy(image.getSize());
    return Picture{
        .sheet = sheet, .source = xy(*spot), .size = size, .fullSize = size, .pivot = size / 2};
  }
  cluttered_ = mayHoldUnused_;
  return std::nullopt;
}

bool Textures::open(int side) {
  if (textures_.size() == mostTextures) return false;
  Sheet& sheet = textures_.emplace_back(side);
  sf::Image blank;
  blank.create(side, side, sf::Color::Transparent);
  for (int y = 0; y < whiteSide; ++y)
    for (int x = 0; x < whiteSide; ++x) blank.setPixel(x, y, sf::Color::White);
  sheet.packer.place(whiteSide, whiteSide);
  if (sheet.texture.loadFromImage(blank)) return true;
  textures_.pop_back();
  return false;
}

} // namespace kata::display
