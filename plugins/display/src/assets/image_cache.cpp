#include "assets/image_cache.hpp"

#include "screen/sfml_messages.hpp"

#include <fmt/format.h>

#include <bit>

namespace kata::display {
namespace {

Vec2 pair(int x, int y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

/// Nothing if the region is not all on its page.
std::optional<Picture> cutOut(const Picture& page, const AtlasRegion& region) {
  if (!region.liesOn(
          {static_cast<std::uint32_t>(page.size.x), static_cast<std::uint32_t>(page.size.y)}))
    return std::nullopt;
  const Vec2 size = pair(region.width, region.height);
  const Vec2 full = pair(std::max(region.fullWidth, 1), std::max(region.fullHeight, 1));
  const Vec2 offset = pair(region.offsetX, region.offsetY);
  return Picture{.sheet = page.sheet,
                 .source = page.source + xy(region),
                 .size = size,
                 .rotated = region.rotated,
                 .offset = {offset.x, full.y - offset.y - size.y},
                 .fullSize = full,
                 .pivot = {region.pivot.x, full.y - region.pivot.y},
                 .split = region.split};
}

void divideByAlpha(sf::Image& image) {
  for (unsigned y = 0; y < image.getSize().y; ++y)
    for (unsigned x = 0; x < image.getSize().x; ++x) {
      sf::Color pixel = image.getPixel(x, y);
      for (sf::Uint8* channel : {&pixel.r, &pixel.g, &pixel.b})
        *channel =
            static_cast<sf::Uint8>(std::min(*channel * 255 / std::max<int>(pixel.a, 1), 255));
      image.setPixel(x, y, pixel);
    }
}

sf::Image ellipse(int radius) {
  const int half = (radius + 1) / 2;
  const Vec2 radii = pair(radius, half);
  sf::Image image;
  image.create(2 * radius, 2 * half, sf::Color::Transparent);
  for (int y = 0; y < 2 * half; ++y)
    for (int x = 0; x < 2 * radius; ++x) {
      const Vec2 away = pair(x, y) + Vec2{0.5F, 0.5F} - radii;
      const float out = length({away.x / radii.x, away.y / radii.y});
      if (out <= 1) image.setPixel(x, y, sf::Color(255, 255, 255, out < 0.75F ? 255 : 170));
    }
  return image;
}

/// Returns why not, if it cannot.
std::string decodePng(const std::string& file, sf::Image& image) {
  const std::optional<ImageSize> size = sizeOfPng(file);
  if (!size) return "it is not a PNG file";
  if (size->tooLarge())
    return fmt::format("it is {} by {} pixels, and the most is {} a side", size->width,
                       size->height, ImageSize::longestSide);
  const SfmlMessages messages;
  return image.loadFromFile(file) ? "" : "it is cut short or damaged";
}

} // namespace

void checkImage(Context& game, const std::string& path, Node file) {
  constexpr std::array otherSorts{".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
  const auto has = [&](const char* ending) { return path.ends_with(ending); };
  if (has(".atlas")) {
    Images images(game);
    const Atlas* atlas = images.atlas(path);
    for (const std::string& page : atlas ? atlas->pages : std::vector<std::string>())
      if (!game.content.exists(page)) images.check(file, page);
  } else if (has(".png") || (path.starts_with("images/") && std::ranges::any_of(otherSorts, has))) {
    sf::Image image;
    if (const std::string why = decodePng(file.raw()->file, image); !why.empty())
      game.problems.flaw(file, "this image cannot be drawn: " + why, "save it again, as PNG");
  }
}

const Animation& ImageCache::find(Name image, Name animation) {
  const auto [entry, isNew] = animations_[image].try_emplace(animation);
  if (isNew && image) entry->second = load(image.str(), animation.text());
  return entry->second;
}

const Picture* ImageCache::picture(Name image, Color clear) {
  const auto [entry, isNew] =
      pictures_.try_emplace({image.id(), std::bit_cast<std::uint32_t>(clear)});
  std::optional<Picture>& picture = entry->second;
  if (isNew) picture = clear.a == 0 ? page(image.str(), false) : loadPng(image.str(), false, clear);
  return picture ? &*picture : nullptr;
}

const Picture* ImageCache::shadow(float radius) {
  constexpr float largest = 5 * pixelsPerUnit;
  if (radius < 1) return nullptr;
  const auto pixels = static_cast<int>(std::lround(std::min(radius, largest)));
  const auto [entry, isNew] = shadows_.try_emplace(pixels);
  if (isNew) entry->second = textures_.add(ellipse(pixels));
  return entry->second ? &*entry->second : nullptr;
}

Animation ImageCache::load(const std::string& image, std::string_view animation) {
  if (!isAtlas(image)) {
    const std::optional<Picture>& still = page(image, false);
    return still ? Animation{*still} : Animation{};
  }
  if (const Atlas* atlas = images_.atlas(image)) return loadFrames(image, *atlas, animation);
  warn(image, game_.content.exists(image) ? "it has mistakes" : "no content folder has it");
  return {};
}

Animation ImageCache::loadFrames(const std::string& path, const Atlas& atlas,
                                 std::string_view animation) {
  const auto found =
      animation.empty() ? atlas.animations.begin() : atlas.animations.find(animation);
  if (found == atlas.animations.end()) {
    std::vector<std::string> known;
    known.reserve(atlas.animations.size());
    for (const auto& entry : atlas.animations) known.push_back(entry.first);
    warn(path, fmt::format("it has no animation '{}'; {}", animation, suggest(animation, known)));
    return {};
  }
  Animation frames;
  for (const AtlasRegion& region : found->second) {
    const std::optional<Picture>& source = page(atlas.pages.at(region.page), region.premultiplied);
    if (!source) return {};
    const std::optional<Picture> frame = cutOut(*source, region);
    if (!frame) {
      warn(path, fmt::format("a frame of '{}' lies outside its page", found->first));
      return {};
    }
    frames.push_back(*frame);
  }
  return frames;
}

const std::optional<Picture>& ImageCache::page(const std::string& path, bool premultiplied) {
  const auto [entry, isNew] = pages_.try_emplace(path);
  if (isNew) entry->second = loadPng(path, premultiplied);
  return entry->second;
}

std::optional<Picture> ImageCache::loadPng(const std::string& path, bool premultiplied,
                                           Color clear) {
  const auto refuse = [&](const std::string& why) {
    warn(path, why);
    return std::nullopt;
  };
  const std::optional<std::string> file = game_.content.locate(path);
  if (!file) return refuse("no content folder has it");
  const auto decode = [file = *file, premultiplied, clear](sf::Image& image) {
    std::string why = decodePng(file, image);
    if (premultiplied) divideByAlpha(image);
    if (clear.a > 0) image.createMaskFromColor({clear.r, clear.g, clear.b});
    return why;
  };
  sf::Image image;
  if (const std::string why = decode(image); !why.empty()) return refuse(why);
  if (auto picture = textures_.add(image, decode)) return picture;
  if (textures_.cluttered()) return std::nullopt; // it is tried again on new ones
  return refuse("the graphics driver has no texture for it; use fewer or smaller images");
}

void ImageCache::warn(const std::string& image, const std::string& why) {
  const auto [message, isNew] = warnings_.insert(fmt::format("cannot draw '{}': {}", image, why));
  if (isNew) game_.log.warning(*message);
}

} // namespace kata::display
