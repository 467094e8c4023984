#include "assets/textures.hpp"

#include <stdexcept>

namespace kata::display {
namespace {

constexpr int sharedSide = 2048;
constexpr int whiteSide = 2;
constexpr int longestToShare = 1020;
constexpr std::size_t usualMostShared = 16;
constexpr std::chrono::seconds keptUnused{30};
constexpr std::size_t mostUnusedBytes = std::size_t{128} << 20;

} // namespace

Textures::Textures() {
  if (!openShared())
    throw std::runtime_error("the graphics driver cannot make a texture of 2048 by 2048 pixels");
}

std::optional<Picture> Textures::add(const sf::Image& image,
                                     std::function<void(sf::Image&)> reload) {
  const auto width = static_cast<int>(image.getSize().x);
  const auto height = static_cast<int>(image.getSize().y);
  const Vec2 size = xy(image.getSize());
  Picture picture{.sheet = sheets_.size(), .size = size, .fullSize = size, .pivot = size / 2};
  const bool fitsShared = std::max(width, height) < sharedSide - whiteSide;
  if (!fitsShared || (reload && std::min(width, height) > longestToShare)) {
    Sheet& own = sheets_.emplace_back(0);
    own.reload = std::move(reload);
    if (own.reload && own.texture.loadFromImage(image)) return picture;
    sheets_.pop_back();
    return std::nullopt;
  }
  for (picture.sheet = 0; picture.sheet < sheets_.size() || openShared(); ++picture.sheet) {
    const auto spot = sheets_[picture.sheet].packer.place(width, height);
    if (!spot) continue;
    sheets_[picture.sheet].texture.update(image, spot->x, spot->y);
    picture.source = xy(*spot);
    return picture;
  }
  cluttered_ = mostShared_.has_value();
  return std::nullopt;
}

void Textures::use(std::size_t sheet) {
  Sheet& it = sheets_[sheet];
  if (std::exchange(it.inUse, true) || it.texture.getSize().x != 0) return;
  sf::Image image;
  it.reload(image);
  if (image.getSize().x != 0) it.texture.loadFromImage(image);
}

void Textures::endFrame(Time now) {
  if (!mostShared_) mostShared_ = std::max(usualMostShared, 2 * shared_);
  std::size_t unusedBytes = 0;
  for (Sheet& it : sheets_) {
    if (std::exchange(it.inUse, false)) it.lastUsed = now;
    const sf::Vector2u size = it.texture.getSize();
    if (!it.reload || it.lastUsed == now || size.x == 0) continue;
    unusedBytes += std::size_t{size.x} * size.y * 4;
    if (now - it.lastUsed > keptUnused || unusedBytes > mostUnusedBytes) it.texture = sf::Texture();
  }
}

bool Textures::openShared() {
  if (shared_ == mostShared_) return false;
  Sheet& sheet = sheets_.emplace_back(sharedSide);
  sf::Image blank;
  blank.create(sharedSide, sharedSide, sf::Color::Transparent);
  for (int y = 0; y < whiteSide; ++y)
    for (int x = 0; x < whiteSide; ++x) blank.setPixel(x, y, sf::Color::White);
  sheet.packer.place(whiteSide, whiteSide);
  if (!sheet.texture.loadFromImage(blank)) {
    sheets_.pop_back();
    return false;
  }
  ++shared_;
  return true;
}

} // namespace kata::display
