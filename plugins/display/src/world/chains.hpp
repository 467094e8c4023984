#pragma once

#include <kata/events/drawing.hpp>

#include <vector>

namespace kata::display {

class ImageCache;
class Scene;
struct View;

struct Link {
  Vec2 at;
  float angle = 0;
};

/// The links of a chain, evenly spaced from `from` to `to`. Its slack hangs to the south.
std::vector<Link> hang(Vec2 from, Vec2 to, float length, float spacing);

/// `holder` is where the chain's entity stands.
void stageChain(const Chain& chain, Vec2 holder, Scene& scene, ImageCache& images,
                const View& view);

} // namespace kata::display
