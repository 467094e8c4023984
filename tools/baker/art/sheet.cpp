#include "art/sheet.hpp"

#include "art/surface.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace kata::baker {
namespace {

struct Layout {
  std::vector<std::array<int, 2>> corners;
  int width = 0;
  int height = 0;
};

/// The width of the animation that starts at this frame, or else of the frame alone.
int runWidth(const std::vector<Frame>& frames, std::size_t first) {
  int width = frames[first].canvas.width() + 1;
  if (frames[first].index > 0) return width;
  for (auto i = first + 1; i < frames.size() && frames[i].index > 0; ++i)
    width += frames[i].canvas.width() + 1;
  return width;
}

Layout shelve(const std::vector<Frame>& frames, int rowWidth) {
  Layout layout;
  int x = 1;
  int y = 1;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (x > 1 && x + runWidth(frames, i) > rowWidth) {
      x = 1;
      y = layout.height;
    }
    layout.corners.push_back({x, y});
    x += frames[i].canvas.width() + 1;
    layout.width = std::max(layout.width, x);
    layout.height = std::max(layout.height, y + frames[i].canvas.height() + 1);
    if (layout.height > limits::sheetSide)
      throw SourceError(frames[i].place,
                        fmt::format("this frame overflows a sheet {} high", limits::sheetSide),
                        "Split the file into several sheets.");
  }
  return layout;
}

std::string region(const Frame& frame, std::array<int, 2> corner) {
  const Canvas& canvas = frame.canvas;
  std::string text =
      fmt::format("{}\n  index: {}\n  bounds: {}, {}, {}, {}\n", frame.animation, frame.index,
                  corner[0], corner[1], canvas.width(), canvas.height());
  if (frame.split) text += fmt::format("  split: {}\n", fmt::join(*frame.split, ", "));
  return text + fmt::format("  pivot: {}, {}\n", frame.pivot[0], canvas.height() - frame.pivot[1]);
}

} // namespace

Sheet pack(const std::vector<Frame>& frames, const std::string& imageName) {
  double area = 0;
  for (const Frame& frame : frames) area += static_cast<double>(frame.canvas.area());
  const Layout layout =
      shelve(frames, std::clamp(nearest(1.5 * std::sqrt(area)), 256, limits::sheetSide));
  Surface page{Canvas(layout.width, layout.height)};
  std::string atlas =
      fmt::format("{}\nsize: {}, {}\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n",
                  imageName, layout.width, layout.height);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    page.stamp(frames[i].canvas, layout.corners[i][0], layout.corners[i][1]);
    atlas += region(frames[i], layout.corners[i]);
  }
  return {std::move(page.canvas), std::move(atlas)};
}

Canvas contactSheet(const std::vector<Frame>& frames, int zoom) {
  constexpr int screenWidth = 1600;
  const Layout layout = shelve(frames, screenWidth / zoom);
  Surface page{
      Canvas::from(layout.width, layout.height, [](int, int) { return *paletteColour('1'); })};
  for (std::size_t i = 0; i < frames.size(); ++i) {
    Canvas floor = frames[i].canvas;
    floor.rewrite([](int, int) { return *paletteColour('2'); });
    page.stamp(floor, layout.corners[i][0], layout.corners[i][1]);
    page.stamp(frames[i].canvas, layout.corners[i][0], layout.corners[i][1]);
  }
  return Canvas::from(layout.width * zoom, layout.height * zoom,
                      [&](int x, int y) { return page.canvas.at(x / zoom, y / zoom); });
}

} // namespace kata::baker
