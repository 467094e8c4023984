#include <kata/atlas.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace kata {
namespace {

constexpr std::size_t largestAtlas = std::size_t{4} << 20;

std::string firstBytes(const std::string& file, std::size_t most) {
  std::error_code unreadable;
  const std::size_t size = std::filesystem::file_size(file, unreadable);
  std::string bytes(unreadable ? 0 : std::min(size, most), '\0');
  std::ifstream stream(file, std::ios::binary);
  bytes.resize(stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size())).gcount());
  return bytes;
}

std::uint32_t numberAt(std::string_view bytes, std::size_t at) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(at, 4)) value = value << 8 | static_cast<std::uint8_t>(byte);
  return value;
}

/// Whether its chunks lead to the one that ends it, as those of a copy that was cut short do not.
bool isWholePng(const std::string& file) {
  constexpr int signatureSize = 8;
  constexpr int checksumSize = 4;
  std::ifstream stream(file, std::ios::binary);
  stream.seekg(signatureSize);
  for (std::string head(8, '\0'); stream.read(head.data(), std::ssize(head));) {
    if (head.ends_with("IEND")) return true;
    stream.seekg(std::streamoff{numberAt(head, 0)} + checksumSize, std::ios::cur);
  }
  return false;
}

void reportMissing(Context& game, Node where, const std::string& path) {
  const std::string nearest = nearestName(path, game.content.list(""));
  game.problems.error(where, fmt::format("there is no image '{}'", path),
                      nearest.empty() ? "put the file at that path inside a content folder"
                                      : fmt::format("did you mean '{}'?", nearest));
}

} // namespace

std::optional<ImageSize> sizeOfPng(const std::string& file) {
  constexpr std::size_t headerSize = 24;
  const std::string header = firstBytes(file, headerSize);
  if (header.size() < headerSize || !header.starts_with("\x89PNG\r\n\x1a\n") ||
      header.substr(12, 4) != "IHDR")
    return std::nullopt;
  return ImageSize{numberAt(header, 16), numberAt(header, 20)};
}

const Atlas* Images::atlas(const std::string& path) {
  const auto [known, added] = atlases_.try_emplace(path);
  std::optional<Atlas>& atlas = known->second;
  if (const auto file = added ? game_.content.locate(path) : std::nullopt) {
    const std::string text = firstBytes(*file, largestAtlas + 1);
    if (text.size() > largestAtlas) {
      const KataNode whole{.file = file->c_str()};
      game_.problems.error(Node(&whole), "this atlas is larger than 4 MiB", "split it in two");
      return nullptr;
    }
    atlas = parseAtlas(text, *file, game_.problems);
    std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    std::ranges::replace(folder, '\\', '/');
    if (atlas)
      for (std::string& page : atlas->pages)
        page = (std::filesystem::path(folder) / page).lexically_normal().generic_string();
  }
  return atlas ? &*atlas : nullptr;
}

std::optional<ImageSize> Images::checkPng(Node where, const std::string& path) {
  if (const auto known = sizes_.find(path); known != sizes_.end()) return known->second;
  const auto file = game_.content.locate(path);
  const auto size = file ? sizeOfPng(*file) : std::nullopt;
  if (!file)
    reportMissing(game_, where, path);
  else if (!size)
    game_.problems.error(where, fmt::format("'{}' cannot be read as a PNG image", *file),
                         "save it as PNG, and check that it is readable");
  else if (size->tooLarge())
    game_.problems.error(where,
                         fmt::format("'{}' is {} by {} pixels, and the most is {} a side", *file,
                                     size->width, size->height, ImageSize::longestSide),
                         "make it smaller, or pack it on several pages");
  else if (!isWholePng(*file))
    game_.problems.error(where, fmt::format("'{}' is cut short", *file), "copy or save it again");
  else
    return sizes_[path] = *size;
  return std::nullopt;
}

bool Images::checkAll(Node where, Name image, List<Name> animations) {
  if (!image || !check(where, image.str())) return false;
  for (const Name animation : animations) check(where, image.str(), animation.text());
  return true;
}

ImageSize Images::sizeOf(Name image, Name animation) {
  if (!isAtlas(image.text())) {
    const auto file = game_.content.locate(image.text());
    return (file ? sizeOfPng(*file) : std::nullopt).value_or(ImageSize());
  }
  const Atlas* found = atlas(image.str());
  if (!found || !found->animations.contains(animation.text())) return {};
  const AtlasRegion& frame = found->animations.find(animation.text())->second.front();
  return {static_cast<std::uint32_t>(frame.fullWidth),
          static_cast<std::uint32_t>(frame.fullHeight)};
}

bool Images::check(Node where, const std::string& image, std::string_view animation) {
  if (!isAtlas(image) || !game_.content.exists(image)) return checkPng(where, image).has_value();
  const Atlas* found = atlas(image);
  if (!found) return false;
  std::vector<ImageSize> sizes;
  for (const std::string& page : found->pages)
    if (const auto size = checkPng(where, page)) sizes.push_back(*size);
  const bool good = sizes.size() == found->pages.size();
  if (animation.empty()) return good;

  if (const auto frames = found->animations.find(animation); frames != found->animations.end()) {
    if (std::ranges::all_of(frames->second, [](const auto& frame) { return frame.width == 0; })) {
      game_.problems.error(
          where, fmt::format("the region '{}' of '{}' has no place on its page", animation, image),
          "give it `bounds: x, y, width, height`, or `xy:` and `size:`");
      return false;
    }
    const auto fits = [&](const AtlasRegion& frame) { return frame.liesOn(sizes[frame.page]); };
    if (!good || std::ranges::all_of(frames->second, fits)) return good;
    game_.problems.error(
        where, fmt::format("a frame of '{}' in '{}' lies outside its page", animation, image),
        "pack it again, and copy the atlas together with its images");
    return false;
  }
  std::vector<std::string> known;
  known.reserve(found->animations.size());
  for (const auto& [name, frames] : found->animations) known.push_back(name);
  game_.problems.error(where, fmt::format("'{}' has no animation '{}'", image, animation),
                       suggest(animation, known));
  return false;
}

} // namespace kata
