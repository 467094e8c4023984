#pragma once

#include "assets/textures.hpp"
#include "world/light_map.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace kata::display {

enum class Paint {
  LIT,       ///< tinted, and dimmed by the light map
  WELL_LIT,  ///< the same, but never by much
  LUMINOUS,  ///< only tinted
  SILHOUETTE ///< the art's outline, filled with the colour
};

/// Draws on the canvas, in the order asked. One shader does every kind of paint, so lit and
/// luminous things interleave freely and only a change of sheet costs a draw call.
class Painter {
public:
  Painter(Textures& textures, float haze, float leastLight);

  void begin(Color backdrop, const LightMap& light);
  void draw(const Picture& picture, const Pose& pose, Color color, Paint paint);
  /// `part` is in the pixels of the picture.
  void drawPart(const Picture& picture, Corners part, const Corners& place, Color color,
                Paint paint);
  /// Stretches the whole frame over a rectangle; a nine-patch keeps its borders.
  void stretch(const Picture& picture, Vec2 corner, Vec2 size, bool flip, Color color);
  void fill(Vec2 corner, Vec2 size, Color color);
  /// Returns false, having drawn nothing, if the canvas already shows just this.
  bool finish();

  sf::RenderTexture& canvas() { return canvas_; }
  /// Since `begin`.
  int drawCalls() const { return drawCalls_; }

private:
  /// A run of vertices that use one sheet.
  struct Batch {
    std::size_t sheet = 0;
    std::size_t first = 0;

    bool operator==(const Batch&) const = default;
  };
  /// All that decides a frame's pixels.
  struct Plan {
    Color backdrop;
    Vec2 lightCorner;
    std::vector<Color> light;
    std::vector<Batch> batches;
    std::vector<sf::Vertex> vertices;

    bool operator==(const Plan& other) const;
  };

  void add(const Corners& source, const Corners& place, Color color, Paint paint);
  void turnTo(std::size_t sheet);
  void submit();

  Textures& textures_;
  sf::RenderTexture canvas_;
  sf::Texture light_;
  sf::Shader shader_;
  Plan plan_;
  Plan shown_;
  int drawCalls_ = 0;
};

} // namespace kata::display
