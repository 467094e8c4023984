#include "target.hpp"

#include <kata/atlas.hpp>

#include <algorithm>
#include <cmath>

namespace kata::fuzz {
namespace {

void readAtlas(std::string_view text) {
  Problems problems([](auto...) {});
  const auto atlas = parseAtlas(text, "a.atlas", problems);
  promise(atlas.has_value() == (problems.errors() == 0), "a refusal has a reason");
  if (!atlas) return;
  for (const auto& [name, frames] : atlas->animations) {
    promise(!frames.empty(), "an animation has a frame");
    promise(std::ranges::is_sorted(frames, {}, &AtlasRegion::index), "frames are in order");
    for (const AtlasRegion& frame : frames) {
      promise(frame.page < atlas->pages.size(), "a frame is on a page");
      promise(frame.x >= 0 && frame.y >= 0 && frame.width >= 0 && frame.height >= 0 &&
                  frame.fullWidth > 0 && frame.fullHeight > 0,
              "a frame has a place and a full size, though it may be trimmed to nothing");
      promise(std::isfinite(frame.pivot.x) && std::isfinite(frame.pivot.y), "a pivot is finite");
    }
  }
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readAtlas);
