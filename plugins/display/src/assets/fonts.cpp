#include "assets/fonts.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <cstring>

namespace kata::display {
namespace {

constexpr char32_t fullBlock = U'\u2588';
constexpr char32_t neverAssigned = 0x10FFFF;

void open(sf::Font& font, const Content& content, const char* path) {
  if (!font.loadFromFile(content.locate(path).value_or(path)))
    throw std::runtime_error(fmt::format("cannot read the font '{}'", path));
}

/// A glyph in its place on an otherwise clear cell.
sf::Image cellImage(const sf::Font& font, char32_t codePoint, FontMetrics metrics, int cells) {
  const float baseline = -font.getGlyph(fullBlock, metrics.height, false).bounds.top;
  const sf::Glyph glyph = font.getGlyph(codePoint, metrics.height, false);
  sf::Image cell;
  cell.create(metrics.advance * cells, metrics.height, sf::Color(255, 255, 255, 0));
  const float centring = static_cast<float>(metrics.advance * (cells - 1)) / 2;
  if (glyph.textureRect.width > 0 && glyph.textureRect.height > 0)
    cell.copy(font.getTexture(metrics.height).copyToImage(),
              static_cast<unsigned>(std::max(glyph.bounds.left + centring, 0.0F)),
              static_cast<unsigned>(std::max(baseline + glyph.bounds.top, 0.0F)),
              glyph.textureRect);
  return cell;
}

bool alike(const sf::Image& a, const sf::Image& b) {
  const std::size_t bytes = std::size_t{4} * a.getSize().x * a.getSize().y;
  return std::memcmp(a.getPixelsPtr(), b.getPixelsPtr(), bytes) == 0;
}

sf::Image hollowBox(FontMetrics metrics, int cells) {
  sf::Image box;
  box.create(metrics.advance * cells, metrics.height, sf::Color::Transparent);
  const int right = metrics.advance * cells - 2;
  const int top = metrics.height / 6;
  const int bottom = metrics.height - top - 1;
  for (int y = top; y <= bottom; ++y)
    for (int x = 0; x <= right; ++x)
      if (x == 0 || x == right || y == top || y == bottom) box.setPixel(x, y, sf::Color::White);
  return box;
}

} // namespace

Fonts::Fonts(const Content& content, Textures& textures, Painter& painter)
    : textures_(textures), painter_(painter) {
  open(normal_, content, normalFont);
  open(bold_, content, boldFont);
  // Reading a glyph back from the font stalls the GPU, so have the common ones ready.
  for (const TextSize size : {TextSize::SMALL, TextSize::NORMAL, TextSize::LARGE})
    for (char32_t letter = U'!'; letter <= U'~'; ++letter) glyph(letter, size);
}

void Fonts::write(std::string_view text, Vec2 at, TextSize size, Align align, Color color) {
  if (color.a == 0) return;
  const auto lineHeight = static_cast<float>(fontMetrics(size).lineHeight);
  for (std::size_t from = 0; from < text.size() && at.y < canvasHeight; at.y += lineHeight) {
    const std::string_view line = text.substr(from, text.find('\n', from) - from);
    from += line.size() + 1;
    if (at.y + lineHeight < 0) continue;
    const int width = align == Align::LEFT ? 0 : textWidth(line, size);
    const int before = align == Align::CENTRE ? width / 2 : width;
    writeLine(line, {at.x - static_cast<float>(before), at.y}, size, color);
  }
}

void Fonts::writeLine(std::string_view line, Vec2 at, TextSize size, Color color) {
  const auto advance = static_cast<float>(fontMetrics(size).advance);
  for (const char32_t codePoint : codePoints(line)) {
    if (at.x > canvasWidth) return;
    const int cells = cellsOf(codePoint);
    const bool isAccent = codePoint >= 0x300 && codePoint < 0x370;
    if (codePoint != U' ' && at.x > -2 * advance && (cells > 0 || isAccent))
      if (const Glyph& picture = glyph(codePoint, size))
        painter_.draw(*picture, {{cells > 0 ? at.x : at.x - advance, at.y}}, color,
                      Paint::LUMINOUS);
    at.x += advance * static_cast<float>(cells);
  }
}

const Fonts::Glyph& Fonts::glyph(char32_t codePoint, TextSize size) {
  const auto [entry, isNew] = faces_[size].glyphs.try_emplace(codePoint);
  if (isNew) entry->second = load(codePoint, size);
  return entry->second;
}

Fonts::Glyph Fonts::load(char32_t codePoint, TextSize size) {
  const sf::Font& font = size == TextSize::SMALL ? normal_ : bold_;
  const FontMetrics metrics = fontMetrics(size);
  const int cells = cellsOf(codePoint);
  const sf::Image image = cellImage(font, codePoint, metrics, std::max(cells, 1));
  // SFML 2.5 cannot say whether a font has a glyph, but all that it lacks look the same.
  const bool lacking =
      codePoint > U'~' && alike(image, cellImage(font, neverAssigned, metrics, std::max(cells, 1)));
  if (!lacking) return keep(image);
  return cells > 0 ? replacement(cells, size) : std::nullopt;
}

Fonts::Glyph Fonts::replacement(int cells, TextSize size) {
  std::optional<Glyph>& box = cells == 1 ? faces_[size].narrowBox : faces_[size].wideBox;
  if (!box) box = keep(hollowBox(fontMetrics(size), cells));
  return *box;
}

Fonts::Glyph Fonts::keep(const sf::Image& image) {
  Glyph picture = textures_.add(image);
  if (picture) picture->pivot = {};
  return picture;
}

} // namespace kata::display
