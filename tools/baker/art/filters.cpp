#include "art/surface.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace kata::baker {
namespace {

void outline(Call& call, Surface& surface) {
  const Colour ink = call.more() ? call.colour() : *paletteColour('k');
  Canvas& canvas = surface.canvas;
  const auto solid = [&](int x, int y) { return isOpaque(canvas.at(x, y)); };
  canvas.rewrite([&](int x, int y) {
    const bool touches = solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
    return touches && !solid(x, y) ? ink : canvas.at(x, y);
  });
}

void rim(Call& call, Surface& surface) {
  const Colour ink = call.colour();
  const int dx = call.integer();
  const int dy = call.integer();
  Canvas& canvas = surface.canvas;
  canvas.rewrite([&](int x, int y) {
    return isOpaque(canvas.at(x, y)) && !isOpaque(canvas.at(x + dx, y + dy)) ? ink
                                                                             : canvas.at(x, y);
  });
}

void recolour(Call& call, Surface& surface) {
  swapColours(call, surface.canvas);
}

void tint(Call& call, Surface& surface) {
  const Colour ink = call.colour();
  Canvas& canvas = surface.canvas;
  canvas.rewrite([&](int x, int y) { return canvas.at(x, y) == clear ? clear : ink; });
}

void dissolve(Call& call, Surface& surface) {
  const double share = call.number() / 100;
  const int seed = nearest(call.numberOr(0));
  const int grain = call.more() ? call.integerIn(1, limits::canvasSide) : 1;
  Canvas& canvas = surface.canvas;
  canvas.rewrite([&](int x, int y) {
    return noise(x / grain, y / grain, seed) < share ? clear : canvas.at(x, y);
  });
}

void mirror(Call&, Surface& surface) {
  Canvas& canvas = surface.canvas;
  canvas.rewrite([&](int x, int y) { return canvas.at(std::min(x, canvas.width() - 1 - x), y); });
}

void flipX(Call&, Surface& surface) {
  surface.canvas = flippedX(surface.canvas);
}

void flipY(Call&, Surface& surface) {
  surface.canvas = flippedY(surface.canvas);
}

void shift(Call& call, Surface& surface) {
  const int dx = call.integer();
  const int dy = call.integer();
  Canvas& canvas = surface.canvas;
  canvas.rewrite([&](int x, int y) { return canvas.at(x - dx, y - dy); });
}

/// Moves the picture about a point read from the call. The matrix maps new offsets to old.
void resample(Call& call, Surface& surface, std::array<double, 4> matrix) {
  const double centreX = call.number() + surface.originX;
  const double centreY = call.number() + surface.originY;
  const auto index = [](double at) { return nearest(std::clamp(at, -1.0, limits::magnitude)); };
  Canvas& canvas = surface.canvas;
  canvas.rewrite([&](int x, int y) {
    return canvas.at(index(centreX + matrix[0] * (x - centreX) + matrix[1] * (y - centreY)),
                     index(centreY + matrix[2] * (x - centreX) + matrix[3] * (y - centreY)));
  });
}

void rotate(Call& call, Surface& surface) {
  const double angle = call.number() * std::numbers::pi / 180;
  resample(call, surface, {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)});
}

void scale(Call& call, Surface& surface) {
  resample(call, surface, {1 / call.positive(), 0, 0, 1 / call.positive()});
}

void lean(Call& call, Surface& surface) {
  resample(call, surface, {1, call.number(), 0, 1});
}

constexpr std::array<Brush, 12> filterTable{{
    {"outline", "[COLOUR]", outline},
    {"rim", "COLOUR DX DY", rim},
    {"swap", "FROM TO", recolour},
    {"tint", "COLOUR", tint},
    {"dissolve", "PERCENT [SEED [GRAIN]]", dissolve},
    {"mirror", "", mirror},
    {"flipx", "", flipX},
    {"flipy", "", flipY},
    {"shift", "DX DY", shift},
    {"rotate", "DEGREES X Y", rotate},
    {"scale", "SX SY X Y", scale},
    {"lean", "SLOPE X Y", lean},
}};

} // namespace

void swapColours(Call& call, Canvas& canvas) {
  const Colours from = call.colours();
  const Colours to = call.colours();
  if (from.size() != to.size())
    call.fail("the two lists of colours differ in length", "Give one new colour for each old.");
  canvas.rewrite([&](int x, int y) {
    const auto found = std::ranges::find(from, canvas.at(x, y));
    return found == from.end() ? canvas.at(x, y) : to[found - from.begin()];
  });
}

std::span<const Brush> filters() {
  return filterTable;
}

} // namespace kata::baker
