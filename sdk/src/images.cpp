#include <kata/atlas.hpp>

#include <fmt/core.h>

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

void reportMissing(Context& game, Node where, const std::string& path) {
  const std::string nearest = nearestName(path, game.content.list(""));
  game.problems.error(where, fmt::format("there is no image '{}'", path),
                      nearest.empty() ? "put the file at that path inside a content folder"
                                      : fmt::format("did you mean '{}'?", nearest));
}

} // namespace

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
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    if (atlas)
      for (std::string& page : atlas->pages) page.insert(0, folder);
  }
  return atlas ? &*atlas : nullptr;
}

bool Images::checkPng(Node where, const std::string& path) {
  const auto file = game_.content.locate(path);
  if (!file) {
    reportMissing(game_, where, path);
    return false;
  }
  if (firstBytes(*file, 8) == "\x89PNG\r\n\x1a\n") return true;
  game_.problems.error(where, fmt::format("'{}' cannot be read as a PNG image", *file),
                       "save it as PNG, and check that it is readable");
  return false;
}

bool Images::check(Node where, const std::string& image, std::string_view animation) {
  if (!image.ends_with(".atlas") || !game_.content.exists(image)) return checkPng(where, image);
  const Atlas* found = atlas(image);
  if (!found) return false;
  bool good = true;
  for (const std::string& page : found->pages) good = checkPng(where, page) && good;
  if (animation.empty() || found->animations.contains(animation)) return good;
  std::vector<std::string> known;
  known.reserve(found->animations.size());
  for (const auto& [name, frames] : found->animations) known.push_back(name);
  game_.problems.error(where, fmt::format("'{}' has no animation '{}'", image, animation),
                       suggest(animation, known));
  return false;
}

} // namespace kata
