#pragma once

#include "screen/pixels.hpp"
#include "settings.hpp"
#include "world/shadows.hpp"

namespace kata::display {

/// How brightly each part of the canvas is lit, on a coarse grid that the GPU smooths. The grid is
/// fixed to the world, so light does not shimmer as the view moves.
class LightMap {
public:
  static constexpr int cell = 4; ///< canvas pixels
  static constexpr int width = canvasWidth / cell + 3;
  static constexpr int height = canvasHeight / cell + 3;
  /// The value of a texel's channel that leaves art as it is.
  static constexpr int neutral = 127;

  explicit LightMap(const LightingSettings& settings);

  /// Starts again with only the ambient light.
  void begin(const View& view, Color ambient);
  /// `at` is on the canvas, and `time` drives the flicker. The room's walls cast shadows.
  void add(const Light& light, Vec2 at, double time, const Grid& room = {});
  /// Turns the light gathered into texels.
  void finish();
  /// 1 leaves the light as it is. More lifts the shadows most.
  void setBrightness(float brightness);
  /// Instead of all that: everything as the artist drew it.
  void lightFully();

  /// Where the grid's top left is on the canvas.
  Vec2 corner() const { return corner_; }
  const std::vector<Color>& texels() const { return texels_; }

private:
  struct Glow {
    float r = 0;
    float g = 0;
    float b = 0;
    float strength = 0;
  };

  void castShadows(const Grid& room, Vec2 at, Cells cells);

  LightingSettings settings_;
  View view_;
  Vec2 corner_;
  int firstX_ = 0; // the top left cell, counted as `Shadows` counts them
  int firstY_ = 0;
  Shadows shadows_;
  float brightness_ = 0;
  std::array<std::uint8_t, 256> curve_{}; // what that makes of each value of a channel
  Glow ambient_;
  std::vector<float> vignette_;
  std::vector<Glow> glows_;
  std::vector<Color> texels_;
};

} // namespace kata::display
