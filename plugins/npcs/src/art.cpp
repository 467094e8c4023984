#include "art.hpp"

#include <kata/events/drawing.hpp>
#include <kata/format.hpp>

#include <fmt/ranges.h>

namespace kata::npcs {
namespace {

/// A creature's position is the centre of its footprint, a little above its soles.
constexpr float soles = 4.0F / pixelsPerUnit;

/// `size` and `pivot` are pixels. Art with no pivot of its own would hang by its middle.
void stand(Definition& npc, Vec2 size, Vec2 pivot) {
  if (size.x <= 0) return;
  const float scale = npc.width / size.x;
  if (pivot == size / 2) npc.lift = std::max(0.0F, pivot.y * scale - soles);
  npc.height = npc.lift + (size.y - pivot.y) * scale;
}

void measureTexture(Context& game, Images& images, Definition& npc) {
  const Node where = npc.source.at("texture");
  if (isAtlas(npc.texture.text())) {
    game.problems.error(where, "'texture' is one still PNG image, but this is an atlas",
                        "write it as `atlas:`, with an `animation:`");
  } else if (images.check(where, npc.texture.str()) && !npc.atlas) {
    const Vec2 size = sizeOfPng(*game.content.locate(npc.texture.text())).value().pixels();
    stand(npc, size, size / 2);
  }
}

void measureAtlas(Context& game, Images& images, Definition& npc) {
  const std::string path = npc.atlas.str();
  const Node where = npc.source.at("atlas");
  if (!isAtlas(path)) {
    game.problems.error(where, fmt::format("'atlas' must name an .atlas file, but is '{}'", path),
                        "write its whole path, such as images/smith.atlas, or use `texture:` for "
                        "a still PNG image");
    return;
  }
  if (!images.check(where, path)) return;
  const auto& animations = images.atlas(path)->animations;
  if (!attempted(npc, "animation")) {
    std::vector<std::string_view> known;
    known.reserve(animations.size());
    for (const auto& [name, frames] : animations) known.emplace_back(name);
    game.problems.error(where, "this atlas needs an 'animation' to show",
                        fmt::format("add `animation:` with one of: {}", fmt::join(known, ", ")));
  }
  for (const char* key : {"animation", "walkAnimation", "completedAnimation"})
    if (const Node named = npc.source[key]) images.check(named, path, named.text());
  if (const auto shown = animations.find(npc.animation.text()); shown != animations.end()) {
    const AtlasRegion& frame = shown->second.front();
    stand(npc, {static_cast<float>(frame.fullWidth), static_cast<float>(frame.fullHeight)},
          frame.pivot);
  }
}

} // namespace

void measureArt(Context& game, Images& images, Definition& npc) {
  if (npc.texture) measureTexture(game, images, npc);
  if (npc.atlas) measureAtlas(game, images, npc);
  if (attempted(npc, "atlas")) return;
  if (!attempted(npc, "texture")) {
    game.problems.error(npc.source, "this NPC has no sprite",
                        "add `atlas:` and `animation:`, or `texture:` for a still image");
    return;
  }
  for (const char* key : {"animation", "walkAnimation", "completedAnimation"})
    if (npc.source[key])
      game.problems.error(npc.source[key], fmt::format("'{}' needs an 'atlas' to come from", key),
                          "add `atlas:`, or remove this line to show the texture alone");
}

} // namespace kata::npcs
