#pragma once

#include "light_map.hpp"
#include "sheets.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace kata::display {

enum class Paint {
  LIT,       ///< tinted, and dimmed by the light map
  LUMINOUS,  ///< only tinted
  SILHOUETTE ///< the art's outline, filled with the colour
};

/// Draws on the canvas, in the order asked. One shader does every kind of paint, so lit and
/// luminous things interleave freely and only a change of sheet costs a draw call.
class Painter {
public:
  Painter(const Sheets& sheets, float haze);

  void begin(Color backdrop, const LightMap& light);
  void draw(const Picture& picture, const Pose& pose, Color color, Paint paint);
  /// Stretches the whole frame over a rectangle; a nine-patch keeps its borders.
  void stretch(const Picture& picture, Vec2 corner, Vec2 size, bool flip, Color color);
  void fill(Vec2 corner, Vec2 size, Color color);
  void finish();

  sf::RenderTexture& canvas() { return canvas_; }
  /// Since `begin`.
  int drawCalls() const { return drawCalls_; }

private:
  void drawPart(const Picture& picture, Corners part, const Corners& place, Color color,
                Paint paint);
  void add(const Corners& source, const Corners& place, Color color, Paint paint);
  void flush();

  const Sheets& sheets_;
  sf::RenderTexture canvas_;
  sf::Texture light_;
  sf::Shader shader_;
  std::vector<sf::Vertex> vertices_;
  std::size_t sheet_ = 0;
  int drawCalls_ = 0;
};

} // namespace kata::display
