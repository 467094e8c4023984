#pragma once

#include "assets/textures.hpp"

#include <kata/atlas.hpp>

#include <set>
#include <unordered_map>

namespace kata::display {

/// Decodes a content file that is meant as an image or an atlas, and reports one that cannot be
/// drawn.
void checkImage(Context& game, const std::string& path, Node file);

/// The game's art, loaded on first use.
class ImageCache {
public:
  ImageCache(Context& game, Textures& textures) : game_(game), textures_(textures), images_(game) {}

  /// Empty if it cannot be had, which is warned about once. It lives as long as the cache.
  const Animation& find(Name image, Name animation);
  /// A whole PNG, without the colour `clear` unless that is transparent. Null if it cannot be had.
  const Picture* picture(Name image, Color clear);
  /// A white ellipse for a shadow, of this radius in pixels. Null if it is too small to see.
  const Picture* shadow(float radius);

private:
  Animation load(const std::string& image, std::string_view animation);
  Animation loadFrames(const std::string& path, const Atlas& atlas, std::string_view animation);
  const std::optional<Picture>& page(const std::string& path, bool premultiplied);
  std::optional<Picture> loadPng(const std::string& path, bool premultiplied,
                                 Color clear = transparent);
  void warn(const std::string& image, const std::string& why);

  Context& game_;
  Textures& textures_;
  Images images_;
  std::unordered_map<Name, std::unordered_map<Name, Animation>> animations_;
  std::map<std::string, std::optional<Picture>> pages_;
  std::map<std::pair<KataName, std::uint32_t>, std::optional<Picture>> pictures_;
  std::map<int, std::optional<Picture>> shadows_;
  std::set<std::string> warnings_;
};

} // namespace kata::display
