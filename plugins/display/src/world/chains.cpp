#include "world/chains.hpp"

#include "assets/image_cache.hpp"
#include "world/scene.hpp"

namespace kata::display {
namespace {

constexpr std::size_t segments = 48;
constexpr float mostLinks = 1024;

/// A parabola whose middle is `sag` below the straight line, as short straight pieces.
struct Curve {
  Curve(Vec2 from, Vec2 to, float sag) {
    for (std::size_t i = 0; i <= segments; ++i) {
      const float t = static_cast<float>(i) / segments;
      points[i] = lerp(from, to, t) - Vec2{0, 4 * sag * t * (1 - t)};
      if (i > 0) along[i] = along[i - 1] + distance(points[i - 1], points[i]);
    }
  }

  std::array<Vec2, segments + 1> points;
  std::array<float, segments + 1> along{};
};

/// Found by halving: a curve that keeps its length keeps its links as its ends move.
float sagOf(Vec2 from, Vec2 to, float length) {
  if (distance(from, to) >= length) return 0;
  float least = 0;
  float most = length;
  for (int i = 0; i < 16; ++i) {
    const float sag = (least + most) / 2;
    (Curve(from, to, sag).along.back() < length ? least : most) = sag;
  }
  return least;
}

} // namespace

std::vector<Link> hang(Vec2 from, Vec2 to, float length, float spacing) {
  if (!sane(from.x, from.y, to.x, to.y, length, spacing) || spacing <= 0) return {};
  const Curve curve(from, to, sagOf(from, to, length));
  const float span = std::max(length, distance(from, to));
  std::vector<Link> links(static_cast<std::size_t>(std::min(span / spacing + 0.5F, mostLinks)));
  const float step = curve.along.back() / static_cast<float>(links.size());

  std::size_t piece = 1;
  for (std::size_t i = 0; i < links.size(); ++i) {
    const float along = (static_cast<float>(i) + 0.5F) * step;
    while (piece < segments && curve.along[piece] < along) ++piece;
    const Vec2 heading = normalized(curve.points[piece] - curve.points[piece - 1], {1, 0});
    links[i] = {curve.points[piece] - heading * (curve.along[piece] - along), angleOf(heading)};
  }
  return links;
}

void stageChain(const Chain& chain, Vec2 holder, Scene& scene, ImageCache& images,
                const View& view) {
  const Animation& frames = images.find(chain.image, chain.animation);
  if (frames.empty() || !sane(chain.depth)) return;
  std::size_t count = 0;
  for (const Link& link : hang(chain.anchor, holder + xy(chain), chain.length, chain.spacing)) {
    const Pose pose{.at = view.place(link.at), .angle = link.angle};
    scene.add(depthOf(chain.layer, link.at.y, chain.depth),
              {&frames[count++ % frames.size()], pose, chain.tint});
  }
}

} // namespace kata::display
