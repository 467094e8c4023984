#include "art/surface.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace kata::baker {
namespace {

struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  int x, y, width, height;
};

Point readPoint(Call& call) {
  return {call.number(), call.number()};
}

Box readBox(Call& call) {
  return {call.integer(), call.integer(), call.integer(), call.integer()};
}

/// Visits the pixels of a box that fall on the canvas.
template <class Visit>
void scan(Surface& surface, Box box, Visit visit) {
  const int right = std::min(box.x + box.width, surface.canvas.width() - surface.originX);
  const int bottom = std::min(box.y + box.height, surface.canvas.height() - surface.originY);
  for (int y = std::max(box.y, -surface.originY); y < bottom; ++y)
    for (int x = std::max(box.x, -surface.originX); x < right; ++x, ++surface.work) visit(x, y);
}

Box around(Point a, Point b, double margin) {
  const int reach = nearest(margin) + 2;
  return {nearest(std::min(a.x, b.x)) - reach, nearest(std::min(a.y, b.y)) - reach,
          nearest(std::abs(a.x - b.x)) + 2 * reach, nearest(std::abs(a.y - b.y)) + 2 * reach};
}

/// Several colours alternate along diagonals, so two make a checkerboard.
void dab(Surface& surface, const Colours& paint, int x, int y) {
  const int count = static_cast<int>(paint.size());
  surface.plot(x, y, paint[((x + y) % count + count) % count]);
}

/// The shade of a rounded surface at (x, y) of its unit disc, lit from the top left.
Colour lit(const Colours& ramp, double x, double y) {
  const double z = std::sqrt(std::max(0.0, 1 - x * x - y * y));
  const double light = std::clamp((-0.45 * x - 0.62 * y + 0.64 * z + 0.35) / 1.35, 0.0, 0.999);
  return ramp[static_cast<std::size_t>(light * std::sqrt(light) *
                                       static_cast<double>(ramp.size()))];
}

void pixels(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  do {
    const Point point = readPoint(call);
    dab(surface, paint, nearest(point.x), nearest(point.y));
  } while (call.more());
}

void rect(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  scan(surface, readBox(call), [&](int x, int y) { dab(surface, paint, x, y); });
}

void border(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  const Box box = readBox(call);
  scan(surface, box, [&](int x, int y) {
    if (x == box.x || y == box.y || x == box.x + box.width - 1 || y == box.y + box.height - 1)
      dab(surface, paint, x, y);
  });
}

void line(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  int x = call.integer();
  int y = call.integer();
  dab(surface, paint, x, y);
  do {
    const int dx = call.integer() - x;
    const int dy = call.integer() - y;
    const int steps = std::max(std::abs(dx), std::abs(dy));
    if (steps > 4 * limits::canvasSide) call.fail("the line is over 4096 long", "Shorten it.");
    for (int i = 1; i <= steps; ++i)
      dab(surface, paint, x + nearest(1.0 * dx * i / steps), y + nearest(1.0 * dy * i / steps));
    x += dx;
    y += dy;
  } while (call.more());
}

template <class Visit>
void scanEllipse(Call& call, Surface& surface, Visit visit) {
  const Point centre = readPoint(call);
  const Point radius{call.positive(), call.positive()};
  scan(surface, around(centre, centre, std::max(radius.x, radius.y)), [&](int x, int y) {
    const Point unit{(x - centre.x) / radius.x, (y - centre.y) / radius.y};
    if (unit.x * unit.x + unit.y * unit.y < 1 - 1e-9) visit(x, y, unit);
  });
}

void ellipse(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  scanEllipse(call, surface, [&](int x, int y, Point) { dab(surface, paint, x, y); });
}

void ball(Call& call, Surface& surface) {
  const Colours ramp = call.colours();
  scanEllipse(call, surface,
              [&](int x, int y, Point unit) { surface.plot(x, y, lit(ramp, unit.x, unit.y)); });
}

void ring(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  const Point centre = readPoint(call);
  const Point radius{call.positive(), call.positive()};
  const double thickness = call.numberOr(1);
  const double from = call.numberOr(0);
  const double sweep = call.numberOr(from + 360) - from;
  scan(surface, around(centre, centre, std::max(radius.x, radius.y)), [&](int x, int y) {
    const auto within = [&](double inset) {
      return std::min(radius.x, radius.y) > inset &&
             std::hypot((x - centre.x) / (radius.x - inset), (y - centre.y) / (radius.y - inset)) <
                 1 - 1e-9;
    };
    const double angle =
        std::atan2((y - centre.y) / radius.y, (x - centre.x) / radius.x) * 180 / std::numbers::pi;
    const double past = angle - from + 1e-6;
    if (within(0) && !within(thickness) && past - 360 * std::floor(past / 360) <= sweep + 2e-6)
      dab(surface, paint, x, y);
  });
}

void limb(Call& call, Surface& surface) {
  const Colours ramp = call.colours();
  Point a = readPoint(call);
  double radiusA = call.positive();
  do {
    const Point b = readPoint(call);
    const double radiusB = call.positive();
    const Point along{b.x - a.x, b.y - a.y};
    const double squared = std::max(1e-9, along.x * along.x + along.y * along.y);
    scan(surface, around(a, b, std::max(radiusA, radiusB)), [&](int x, int y) {
      const double t = std::clamp(((x - a.x) * along.x + (y - a.y) * along.y) / squared, 0.0, 1.0);
      const double radius = std::lerp(radiusA, radiusB, t);
      const Point unit{(x - a.x - t * along.x) / radius, (y - a.y - t * along.y) / radius};
      if (std::hypot(unit.x, unit.y) < 1 - 1e-9) surface.plot(x, y, lit(ramp, unit.x, unit.y));
    });
    a = b;
    radiusA = radiusB;
  } while (call.more());
}

/// Even-odd rule; a pixel on an edge counts, so corners land where they were written.
bool encloses(const std::vector<Point>& corners, int x, int y) {
  bool inside = false;
  Point a = corners.back();
  for (const Point& b : corners) {
    const double cross = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
    if (std::abs(cross) < 1e-6 && (x - a.x) * (x - b.x) + (y - a.y) * (y - b.y) < 1e-6) return true;
    if ((a.y > y) != (b.y > y) && (cross > 0) == (b.y > a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

void polygon(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  std::vector<Point> corners{readPoint(call), readPoint(call), readPoint(call)};
  while (call.more()) corners.push_back(readPoint(call));
  if (corners.size() > 256) call.fail("the polygon has over 256 corners", "Draw it in pieces.");
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  scan(surface, around({left.x, top.y}, {right.x, bottom.y}, 0), [&](int x, int y) {
    surface.work += std::ssize(corners);
    if (encloses(corners, x, y)) dab(surface, paint, x, y);
  });
}

/// The shade at `t` in [0, 1] along a ramp, with ordered dithering between neighbours.
Colour dithered(const Colours& ramp, double t, int x, int y) {
  constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  const double threshold = (bayer[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
  return ramp[static_cast<std::size_t>(t * static_cast<double>(ramp.size() - 1) + threshold)];
}

void gradient(Call& call, Surface& surface) {
  const Colours ramp = call.colours();
  const Box box = readBox(call);
  const bool across = call.more();
  if (across && call.text() != "across") call.fail("expected 'across'");
  scan(surface, box, [&](int x, int y) {
    const double t = across ? (x - box.x + 0.5) / box.width : (y - box.y + 0.5) / box.height;
    if (const Colour shade = dithered(ramp, t, x, y)) surface.plot(x, y, shade);
  });
}

void glow(Call& call, Surface& surface) {
  const Colours ramp = call.colours();
  scanEllipse(call, surface, [&](int x, int y, Point unit) {
    if (const Colour shade = dithered(ramp, 1 - std::hypot(unit.x, unit.y), x, y))
      surface.plot(x, y, shade);
  });
}

void speckle(Call& call, Surface& surface) {
  const Colours paint = call.colours();
  const Box box = readBox(call);
  const double share = call.number() / 100;
  const int seed = nearest(call.numberOr(0));
  scan(surface, box, [&](int x, int y) {
    const double choice = noise(x, y, ~seed) * static_cast<double>(paint.size());
    if (noise(x, y, seed) < share) surface.plot(x, y, paint[static_cast<std::size_t>(choice)]);
  });
}

constexpr std::array<Brush, 12> shapeTable{{
    {"px", "COLOUR X Y [X Y]...", pixels},
    {"rect", "COLOUR X Y W H", rect},
    {"box", "COLOUR X Y W H", border},
    {"line", "COLOUR X Y X Y [X Y]...", line},
    {"poly", "COLOUR X Y X Y X Y [X Y]...", polygon},
    {"ellipse", "COLOUR X Y RX RY", ellipse},
    {"ring", "COLOUR X Y RX RY [THICKNESS [FROM TO]]", ring},
    {"ball", "RAMP X Y RX RY", ball},
    {"limb", "RAMP X Y R X Y R [X Y R]...", limb},
    {"gradient", "RAMP X Y W H [across]", gradient},
    {"glow", "RAMP X Y RX RY", glow},
    {"speckle", "COLOURS X Y W H PERCENT [SEED]", speckle},
}};

} // namespace

std::span<const Brush> shapes() {
  return shapeTable;
}

} // namespace kata::baker
