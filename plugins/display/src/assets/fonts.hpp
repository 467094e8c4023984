#pragma once

#include "assets/font_files.hpp"
#include "screen/painter.hpp"

#include <kata/content.hpp>

#include <unordered_map>

namespace kata::display {

/// Sets text on the cells that <kata/text.hpp> measures.
class Fonts {
public:
  Fonts(const Content& content, Textures& textures, Painter& painter);

  /// `at` is the top of the first line, and where each is aligned.
  void write(std::string_view text, Vec2 at, TextSize size, Align align, Color color);

private:
  /// Glyphs are pivoted on the top left of their cell. A blank one has no picture.
  using Glyph = std::optional<Picture>;
  struct Face {
    std::unordered_map<char32_t, Glyph> glyphs;
    std::optional<Glyph> narrowBox;
    std::optional<Glyph> wideBox;
  };

  void writeLine(std::string_view line, Vec2 at, TextSize size, Color color);
  const Glyph& glyph(char32_t codePoint, TextSize size);
  Glyph load(char32_t codePoint, TextSize size);
  Glyph replacement(int cells, TextSize size);
  Glyph keep(const sf::Image& image);

  Textures& textures_;
  Painter& painter_;
  FontFiles files_;
  Name language_; ///< which has a say in the choice of font
  std::map<TextSize, Face> faces_;
};

} // namespace kata::display
