#include "assets/fonts.hpp"

#include <kata/text.hpp>
#include <kata/words.hpp>

#include <utility>

namespace kata::display {
namespace {

sf::Image imageOf(const Lettering& letter) {
  sf::Image image;
  image.create(letter.width, letter.height, sf::Color(255, 255, 255, 0));
  for (int y = 0; y < letter.height; ++y)
    for (int x = 0; x < letter.width; ++x)
      if (letter.ink[y * letter.width + x]) image.setPixel(x, y, sf::Color::White);
  return image;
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
    : textures_(textures), painter_(painter), files_(content) {}

void Fonts::write(std::string_view text, Vec2 at, TextSize size, Align align, Color color) {
  if (color.a == 0) return;
  if (std::exchange(language_, language()) != language()) faces_.clear();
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
  if (const auto letter = files_.letter(codePoint, size)) return keep(imageOf(*letter));
  const int cells = cellsOf(codePoint);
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
