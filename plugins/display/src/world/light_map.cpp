#include "world/light_map.hpp"

namespace kata::display {
namespace {

constexpr std::size_t cellCount = std::size_t{LightMap::width} * LightMap::height;
static_assert(LightMap::cell * Shadows::cellsPerTile == pixelsPerUnit);
/// Units. A wider light is daylight of a kind, and its source may be very far off the canvas.
constexpr float widestShadowed = 32;
/// A shadow also drives out some ambient light, or it would not show in any but a black room.
constexpr float shadowGloom = 1.8F;

float share(std::uint8_t channel) {
  return static_cast<float>(channel) / 255;
}

/// From 0 to 1, unevenly, and out of step with other lights.
float waver(const Light& light, double time) {
  const double phase = static_cast<double>((light.entity.id ^ light.tag.id()) % 997) * 2.4;
  const double wave = 0.5 * std::sin(time * 6.1 + phase) + 0.3 * std::sin(time * 13.7 + 2 * phase) +
                      0.2 * std::sin(time * 23.3 + 3 * phase);
  return static_cast<float>(0.5 + 0.5 * wave);
}

/// A bright heart and a long tail, so that lights make pools and do not merge into a plateau.
/// `out` is the square of the distance, in radii.
float falloff(float out) {
  constexpr float heart = 1.9F;
  const float near = std::max(1 - out, 0.0F);
  return heart * near * near / (1 + 9 * out);
}

int cellWithin(float cell, int count) {
  return static_cast<int>(std::clamp(cell, 0.0F, static_cast<float>(count)));
}

} // namespace

LightMap::LightMap(const LightingSettings& settings)
    : settings_(settings), glows_(cellCount), texels_(cellCount) {
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      const Vec2 out{static_cast<float>(2 * x) / width - 1, static_cast<float>(2 * y) / height - 1};
      const float toCorner = dot(out, out) / 2;
      vignette_.push_back(1 - settings.vignette * toCorner * std::sqrt(toCorner));
    }
  setBrightness(1);
}

void LightMap::setBrightness(float brightness) {
  if (std::exchange(brightness_, brightness) == brightness) return;
  const float lift = std::clamp(brightness, 0.25F, 4.0F);
  for (std::size_t i = 0; i < curve_.size(); ++i) {
    const float light = static_cast<float>(i) / neutral;
    const float lifted = (light < 1 ? std::pow(light, 1 / lift) : light) * (0.75F + lift / 4);
    curve_.at(i) = static_cast<std::uint8_t>(std::min(std::round(lifted * neutral), 255.0F));
  }
}

void LightMap::begin(const View& view, Color ambient) {
  const Vec2 first{std::floor(view.corner.x / cell) - 1, std::floor(view.corner.y / cell) - 1};
  view_ = view;
  corner_ = first * cell - view.corner;
  firstX_ = static_cast<int>(first.x);
  firstY_ = static_cast<int>(first.y);
  ambient_ = {share(ambient.r), share(ambient.g), share(ambient.b)};
  std::ranges::fill(glows_, Glow{});
}

void LightMap::add(const Light& light, Vec2 at, double time, const Grid& room) {
  if (!sane(light.radius) || light.radius < 0.01F) return;
  if (!nearCanvas(at, light.radius * pixelsPerUnit + 2 * cell)) return;
  const float dip = light.flicker > 0 ? fraction(light.flicker) * waver(light, time) : 0;
  const float radius = light.radius * (1 - 0.15F * dip) * pixelsPerUnit / cell;
  const float strength = share(light.color.a) * (1 - 0.5F * dip);
  const Glow colour{share(light.color.r), share(light.color.g), share(light.color.b)};

  const Vec2 centre = (at - corner_) / cell - Vec2{0.5F, 0.5F};
  const Cells reached{cellWithin(centre.x - radius, width), cellWithin(centre.y - radius, height),
                      cellWithin(centre.x + radius + 1, width),
                      cellWithin(centre.y + radius + 1, height)};
  const float shade = light.radius <= widestShadowed && room.width() > 0 ? settings_.shadows : 0;
  if (shade > 0) castShadows(room, at, reached);

  const float perArea = 1 / (radius * radius);
  for (int y = reached.top; y < reached.bottom; ++y)
    for (int x = reached.left; x < reached.right; ++x) {
      const Vec2 away = Vec2{static_cast<float>(x), static_cast<float>(y)} - centre;
      const float out = dot(away, away) * perArea;
      const float blocked = shade > 0 ? shade * shadows_.at(firstX_ + x, firstY_ + y) : 0;
      const float full = falloff(out) * strength;
      const float lit = full * (1 - blocked);
      const float gloom = blocked * std::max(1 - out, 0.0F) * strength * shadowGloom;
      Glow& glow = glows_[y * width + x];
      glow = {glow.r + colour.r * lit, glow.g + colour.g * lit, glow.b + colour.b * lit,
              glow.strength + full + gloom};
    }
}

void LightMap::castShadows(const Grid& room, Vec2 at, Cells cells) {
  const Vec2 pixel = at + view_.corner;
  shadows_.cast(
      room, Vec2{pixel.x, -pixel.y} / pixelsPerUnit,
      {firstX_ + cells.left, firstY_ + cells.top, firstX_ + cells.right, firstY_ + cells.bottom});
}

void LightMap::finish() {
  const float headroom = settings_.brightest - 1;
  for (std::size_t i = 0; i < cellCount; ++i) {
    // The ambient gives way to lights, or a warm one in cold gloom would only add up to grey.
    const Glow lit = glows_[i];
    const float kept = 1 / (1 + 0.6F * lit.strength);
    const Glow glow{lit.r + ambient_.r * kept, lit.g + ambient_.g * kept,
                    lit.b + ambient_.b * kept};
    // Past full light all channels are eased together, so that piled-up lights keep their hue.
    const float excess = std::max({glow.r, glow.g, glow.b}) - 1;
    const float eased =
        excess > 0 ? (1 + headroom * excess / (headroom + excess)) / (1 + excess) : 1;
    const float scale = eased * vignette_[i] * neutral;
    texels_[i] = {curve_[static_cast<std::uint8_t>(glow.r * scale)],
                  curve_[static_cast<std::uint8_t>(glow.g * scale)],
                  curve_[static_cast<std::uint8_t>(glow.b * scale)]};
  }
}

void LightMap::lightFully() {
  std::ranges::fill(texels_, Color{curve_[neutral], curve_[neutral], curve_[neutral]});
}

} // namespace kata::display
