#include "art/png.hpp"

#include "files.hpp"

#include <SFML/Graphics/Image.hpp>
#include <boost/crc.hpp>
#include <fmt/format.h>

namespace kata::baker {
namespace {

constexpr std::size_t signatureBytes = 8;
/// A chunk's length, type and checksum. The last chunk, IEND, is no more than these.
constexpr std::size_t chunkFrame = 12;

std::string bigEndian(std::size_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

bool holdsOnlyPixels(std::string_view png) {
  std::size_t at = signatureBytes;
  while (at + chunkFrame <= png.size()) {
    const std::string_view type = png.substr(at + 4, 4);
    if (type != "IHDR" && type != "IDAT" && type != "IEND") return false;
    std::size_t length = 0;
    for (const char byte : png.substr(at, 4))
      length = length << 8 | static_cast<std::uint8_t>(byte);
    at += chunkFrame + length;
  }
  return at == png.size();
}

std::string markOf(std::string_view png) {
  const std::string text = fmt::format("katabasis-bake{}preview 1 {}", '\0', digest(png));
  const std::string chunk = "tEXt" + text;
  boost::crc_32_type checksum;
  checksum.process_bytes(chunk.data(), chunk.size());
  return bigEndian(text.size()) + chunk + bigEndian(checksum.checksum());
}

} // namespace

std::string encodePng(const Canvas& canvas) {
  sf::Image image;
  image.create(canvas.width(), canvas.height());
  for (int y = 0; y < canvas.height(); ++y)
    for (int x = 0; x < canvas.width(); ++x) image.setPixel(x, y, sf::Color(canvas.at(x, y)));
  return bytesWrittenBy(".png", [&](const std::filesystem::path& file) {
    // SFML does not say when a write fails.
    return image.saveToFile(file.string()) &&
           bytesOf(file).value_or("").ends_with("IEND\xae\x42\x60\x82");
  });
}

Likeness comparePng(std::string_view png, const Canvas& canvas) {
  sf::Image image;
  if (png.empty() || !image.loadFromMemory(png.data(), png.size())) return Likeness::DIFFERENT;
  const sf::Vector2i size(image.getSize());
  const auto pixel = [&](int x, int y) {
    return image.getPixel(x, y).a == 0 ? clear : image.getPixel(x, y).toInteger();
  };
  if (Canvas::from(size.x, size.y, pixel) != canvas) return Likeness::DIFFERENT;
  return holdsOnlyPixels(png) ? Likeness::SAME : Likeness::ANNOTATED;
}

std::string markedAsPreview(std::string_view png) {
  return std::string(png).insert(png.size() - chunkFrame, markOf(png));
}

bool isUntouchedPreview(std::string_view png) {
  const std::size_t markBytes = markOf("").size();
  if (png.size() < signatureBytes + markBytes + chunkFrame) return false;
  const std::size_t mark = png.size() - chunkFrame - markBytes;
  return markedAsPreview(std::string(png).erase(mark, markBytes)) == png;
}

} // namespace kata::baker
