#include "screen/painter.hpp"

#include <cstring>
#include <span>
#include <stdexcept>

namespace kata::display {
namespace {

// An SFML vertex has no spare attribute, so the paint rides in the texture coordinate's x, in
// steps wider than any sheet.
constexpr float paintStep = 8192;
constexpr std::size_t mostVertices = 120'000;

constexpr const char* vertexShader = R"(
uniform float paintStep;
uniform vec2 lightCorner;
uniform vec2 lightSize;
varying vec4 places; // on the sheet, and on the light map
uniform float leastLight;
varying vec3 paints; // whether it is lit, whether it is a silhouette, and its least light
void main() {
  vec2 texel = gl_MultiTexCoord0.xy;
  float paint = floor((texel.x + 1.0) / paintStep);
  texel.x -= paint * paintStep;
  places.xy = (gl_TextureMatrix[0] * vec4(texel, 0.0, 1.0)).xy;
  places.zw = (gl_Vertex.xy - lightCorner) / lightSize;
  paints = vec3(step(paint, 1.5), step(2.5, paint), step(0.5, paint) * leastLight);
  gl_FrontColor = gl_Color;
  gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
})";

constexpr const char* fragmentShader = R"(
uniform sampler2D sheet;
uniform sampler2D light;
uniform float lightGain;
uniform float haze;
varying vec4 places;
varying vec3 paints;
void main() {
  vec4 art = texture2D(sheet, places.xy);
  vec3 lit = mix(vec3(1.0), max(texture2D(light, places.zw).rgb * lightGain, paints.z), paints.x);
  gl_FragColor = vec4(max(art.rgb, paints.y) * lit + max(lit - 1.0, 0.0) * haze, art.a) * gl_Color;
})";

sf::Color toSfml(Color color) {
  return {color.r, color.g, color.b, color.a};
}

/// Where a nine-patch is cut along one axis. Borders that do not fit share what there is.
std::array<float, 4> cuts(float length, float first, float last) {
  if (first + last <= length) return {0, first, length - last, length};
  const float meeting = std::floor(length * first / (first + last));
  return {0, meeting, meeting, length};
}

} // namespace

Painter::Painter(Textures& textures, float haze, float leastLight) : textures_(textures) {
  if (!canvas_.create(canvasWidth, canvasHeight) ||
      !light_.create(LightMap::width, LightMap::height) ||
      !shader_.loadFromMemory(vertexShader, fragmentShader))
    throw std::runtime_error("the graphics driver cannot draw the game: it needs OpenGL 2.1");
  light_.setSmooth(true);
  shader_.setUniform("sheet", sf::Shader::CurrentTexture);
  shader_.setUniform("light", light_);
  shader_.setUniform("haze", haze);
  shader_.setUniform("leastLight", leastLight);
  shader_.setUniform("paintStep", paintStep);
  shader_.setUniform("lightGain", 255.0F / LightMap::neutral);
  shader_.setUniform("lightSize", sf::Vector2f(light_.getSize()) * float{LightMap::cell});
}

bool Painter::Plan::operator==(const Plan& other) const {
  const auto same = [](const auto& a, const auto& b) {
    return a.size() == b.size() &&
           (a.empty() || std::memcmp(a.data(), b.data(), std::span(a).size_bytes()) == 0);
  };
  return backdrop == other.backdrop && lightCorner == other.lightCorner &&
         batches == other.batches && same(vertices, other.vertices) && same(light, other.light);
}

void Painter::begin(Color backdrop, const LightMap& light) {
  drawCalls_ = 0;
  plan_.backdrop = backdrop;
  plan_.lightCorner = light.corner();
  plan_.light = light.texels();
  plan_.batches.assign(1, {});
  plan_.vertices.clear();
}

void Painter::draw(const Picture& picture, const Pose& pose, Color color, Paint paint) {
  drawPart(picture, rectangle({}, picture.size), cornersOf(picture, pose), color, paint);
}

void Painter::stretch(const Picture& picture, Vec2 corner, Vec2 size, bool flip, Color color) {
  const auto put = [&](const Corners& part, Corners place) {
    for (Vec2& point : place) point = corner + whole({flip ? size.x - point.x : point.x, point.y});
    drawPart(picture, part, place, color, Paint::LUMINOUS);
  };
  if (!picture.split) {
    Corners place = rectangle(picture.offset, picture.size);
    for (Vec2& point : place)
      point = {point.x * size.x / picture.fullSize.x, point.y * size.y / picture.fullSize.y};
    put(rectangle({}, picture.size), place);
    return;
  }
  const auto border = [&](int side) {
    return static_cast<float>(std::max((*picture.split)[side], 0));
  };
  const auto cell = [&](Vec2 all, int column, int row) {
    const auto xs = cuts(all.x, border(0), border(1));
    const auto ys = cuts(all.y, border(2), border(3));
    return rectangle({xs[column], ys[row]}, {xs[column + 1] - xs[column], ys[row + 1] - ys[row]});
  };
  for (int row = 0; row < 3; ++row)
    for (int column = 0; column < 3; ++column)
      put(cell(picture.size, column, row), cell(size, column, row));
}

void Painter::fill(Vec2 corner, Vec2 size, Color color) {
  if (!textures_.isShared(plan_.batches.back().sheet)) turnTo(0);
  add(rectangle(Textures::white, {}), rectangle(corner, size), color, Paint::LUMINOUS);
}

bool Painter::finish() {
  const bool whole = drawCalls_ == 0;
  if (whole && plan_ == shown_) return false;
  submit();
  canvas_.display();
  std::swap(plan_, shown_);
  if (!whole) shown_.batches.clear(); // the end of a frame must never pass for all of the next
  return true;
}

void Painter::turnTo(std::size_t sheet) {
  if (sheet == plan_.batches.back().sheet) return;
  textures_.use(sheet);
  plan_.batches.push_back({sheet, plan_.vertices.size()});
}

void Painter::drawPart(const Picture& picture, Corners part, const Corners& place, Color color,
                       Paint paint) {
  turnTo(picture.sheet);
  for (Vec2& point : part) point = picture.onSheet(point);
  add(part, place, color, paint);
}

void Painter::add(const Corners& source, const Corners& place, Color color, Paint paint) {
  if (color.a == 0) return;
  if (plan_.vertices.size() >= mostVertices) {
    submit();
    plan_.batches.assign(1, {plan_.batches.back().sheet, 0});
    plan_.vertices.clear();
  }
  const float shift = static_cast<float>(paint) * paintStep;
  const sf::Color tint = toSfml(color);
  for (const int i : {0, 1, 2, 0, 2, 3})
    plan_.vertices.emplace_back(sf::Vector2f(place[i].x, place[i].y), tint,
                                sf::Vector2f(source[i].x + shift, source[i].y));
}

void Painter::submit() {
  if (drawCalls_ == 0) {
    canvas_.clear({plan_.backdrop.r, plan_.backdrop.g, plan_.backdrop.b});
    light_.update(reinterpret_cast<const sf::Uint8*>(plan_.light.data()));
    shader_.setUniform("lightCorner", sf::Vector2f(plan_.lightCorner.x, plan_.lightCorner.y));
  }
  const std::vector<Batch>& batches = plan_.batches;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    const std::size_t end = i + 1 < batches.size() ? batches[i + 1].first : plan_.vertices.size();
    if (end == batches[i].first) continue;
    sf::RenderStates states(&shader_);
    states.texture = &textures_.texture(batches[i].sheet);
    canvas_.draw(&plan_.vertices[batches[i].first], end - batches[i].first, sf::Triangles, states);
    ++drawCalls_;
  }
}

} // namespace kata::display
