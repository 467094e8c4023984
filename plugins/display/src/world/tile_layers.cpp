#include "world/tile_layers.hpp"

#include <algorithm>
#include <cmath>

namespace kata::display {
namespace {

const TileImage* tileAt(const TileLayers& art, int number) {
  return number >= 1 && number <= std::ssize(art.tiles) ? &art.tiles[number - 1] : nullptr;
}

const TileImage* shownAt(const TileLayers& art, int number, double time) {
  const TileImage* tile = tileAt(art, number);
  if (!tile) return nullptr;
  double length = 0;
  for (const TileFrame& frame : tile->frames) length += frame.seconds;
  double left = length > 0 ? std::fmod(time, length) : 0;
  for (const TileFrame& frame : tile->frames) {
    left -= frame.seconds;
    if (left < 0) return tileAt(art, frame.tile);
  }
  return tile;
}

/// For each corner on the canvas, that of the picture.
Corners partOf(const TileImage& tile, int cell) {
  const auto flips = static_cast<unsigned>(cell);
  Corners corners = rectangle({}, {1, 1});
  for (Vec2& it : corners) {
    if ((flips & TileLayer::upsideDown) != 0) it.y = 1 - it.y;
    if ((flips & TileLayer::mirrored) != 0) it.x = 1 - it.x;
    if ((flips & TileLayer::transposed) != 0) std::swap(it.x, it.y);
    it = xy(tile) +
         Vec2{it.x * static_cast<float>(tile.width), it.y * static_cast<float>(tile.height)};
  }
  return corners;
}

void draw(Graphics& graphics, const View& view, const TileImage* tile, const LooseTile& it,
          Color tint) {
  if (!tile || !sane(it.x, it.y, it.width, it.height, it.angle)) return;
  const Vec2 size = Vec2{it.width, it.height} * pixelsPerUnit;
  const Vec2 centre = toPixels(xy(it));
  if (!nearCanvas(centre - view.corner, length(size) / 2)) return;
  const Picture* picture = graphics.images.picture(tile->image, tile->clear);
  const Corners part = partOf(*tile, it.cell);
  const auto isOn = [&](Vec2 at) {
    return at.x >= 0 && at.y >= 0 && at.x <= picture->size.x && at.y <= picture->size.y;
  };
  if (!picture || !std::ranges::all_of(part, isOn)) return;
  const Vec2 turn = fromAngle(it.angle);
  Corners place = rectangle(size / -2, size);
  for (Vec2& at : place)
    at = whole(centre + Vec2{at.x * turn.x + at.y * turn.y, at.y * turn.x - at.x * turn.y}) -
         view.corner;
  graphics.painter.drawPart(*picture, part, place, tint, Paint::LIT);
}

void drawCells(Graphics& graphics, const View& view, const TileLayers& art, const TileLayer& layer,
               double time) {
  if (layer.columns <= 0 || !sane(layer.x, layer.y)) return;
  const Vec2 first = (view.corner - toPixels(xy(layer))) / pixelsPerUnit;
  const int rows = static_cast<int>(layer.cells.size()) / layer.columns;
  const int left = std::max(static_cast<int>(first.x) - 1, 0);
  const int top = std::max(static_cast<int>(first.y) - 1, 0);
  for (int y = top; y < std::min(rows, top + canvasHeight / pixelsPerUnit + 4); ++y)
    for (int x = left; x < std::min(layer.columns, left + canvasWidth / pixelsPerUnit + 4); ++x) {
      const int cell = layer.cells[y * layer.columns + x];
      draw(graphics, view, shownAt(art, cell / TileLayer::flips, time),
           {cell, layer.x + static_cast<float>(x), layer.y - static_cast<float>(y)}, layer.tint);
    }
}

} // namespace

void drawLayers(Graphics& graphics, const View& view, const TileLayers& art, bool above,
                double time) {
  for (const TileLayer& layer : art.layers) {
    if (layer.above != above) continue;
    drawCells(graphics, view, art, layer, time);
    for (const LooseTile& it : layer.loose)
      draw(graphics, view, shownAt(art, it.cell / TileLayer::flips, time), it, layer.tint);
  }
}

} // namespace kata::display
