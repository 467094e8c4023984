#pragma once
// What is drawn in the world. Served by `display`, which never answers.
//
// An `image` is the content path of an .atlas, or of a .png with no `animation`. A retained thing's
// x and y are an offset from its entity's position, or a place in the room if that has none.
// Lengths are world units. Animations here run on world time.

#include <kata/math.hpp>

namespace kata {

inline constexpr int pixelsPerUnit = 24;

/// Within a layer, things further south are drawn in front.
enum class Layer { FLOOR, STANDING, AIR };
KATA_ENUM(Layer, (FLOOR, STANDING, AIR));

struct Sprite {
  Entity entity;
  Name tag;
  Name image;
  Name animation;    ///< starts from its first frame when this or `take` changes
  float seconds = 0; ///< if not 0, it plays once over this time and holds; otherwise it loops
  float fps = 10;    ///< of a loop; 0 holds `frame`
  int frame = 0;     ///< where a loop starts
  int take = 0;
  float x = 0;
  float y = 0;
  float lift = 0; ///< drawn this much higher, with the same depth and shadow
  bool flip = false;
  float angle = 0;
  float width = 0; ///< 0 for the art's own; the height keeps its proportion
  Color tint;
  float shadow = 0;      ///< the radius of a shadow on the floor
  bool luminous = false; ///< not dimmed by darkness
  Layer layer = Layer::STANDING;
  float depth = 0;        ///< sorted as if it stood this much further south
  float showsThrough = 0; ///< from 0 to 1: how plainly it is seen behind other standing things
};
KATA_STATE(Sprite, "sprite", 1,
           (entity, tag, image, animation, seconds, fps, frame, take, x, y, lift, flip, angle,
            width, tint, shadow, luminous, layer, depth, showsThrough));

/// A CIRCLE has a radius, and an arc around `angle`. A LANE runs from (x, y) along `angle`.
enum class Form { CIRCLE, LANE };
KATA_ENUM(Form, (CIRCLE, LANE));

/// A warning on the floor, an aura, a cloud. It is not dimmed by darkness.
struct Shape {
  Entity entity;
  Name tag;
  Form form = Form::CIRCLE;
  float x = 0;
  float y = 0;
  float radius = 1;
  float angle = 0;
  float arc = 360;
  float length = 1;
  float width = 1;
  Color fill = transparent;
  Color outline = transparent;
  float progress = 0; ///< from 0 to 1: a brighter part that grows from (x, y) to the edge
  float pulse = 0;    ///< beats a second
  Layer layer = Layer::FLOOR;
};
KATA_STATE(Shape, "shape", 1,
           (entity, tag, form, x, y, radius, angle, arc, length, width, fill, outline, progress,
            pulse, layer));

/// A chain or rope of repeated links, from a fixed place in the room to an offset from the entity.
/// It sags while its ends are less than `length` apart, and is straight otherwise.
struct Chain {
  Entity entity;
  Name tag;
  Name image;
  Name animation; ///< a link that points east; links take its frames in turn
  Vec2 anchor;
  float x = 0;
  float y = 0;
  float length = 1;
  float spacing = 0.25F; ///< from one link to the next
  Color tint;
  Layer layer = Layer::STANDING;
  float depth = 0; ///< each link is sorted as if it hung this much further south
};
KATA_STATE(Chain, "chain", 1,
           (entity, tag, image, animation, anchor, x, y, length, spacing, tint, layer, depth));

struct Light {
  Entity entity;
  Name tag;
  float x = 0;
  float y = 0;
  float radius = 4;
  Color color;       ///< its alpha is the strength
  float flicker = 0; ///< from 0 to 1
};
KATA_STATE(Light, "light", 1, (entity, tag, x, y, radius, color, flicker));

/// The light where there is no other. The last one retained counts; with none, all is fully lit.
struct AmbientLight {
  Entity entity;
  Color color;
};
KATA_STATE(AmbientLight, "ambientLight", 1, (entity, color));

struct TileArt {
  int x = 0;
  int y = 0;
  Name region;
  int variant = 0; ///< which of the region's frames, wrapping around
};
KATA_STRUCT(TileArt, (x, y, region, variant));

/// Still art beneath everything else, each centred on its tile, drawn in the order given.
struct TileMap {
  Entity entity;
  Name tag;
  Name image;
  List<TileArt> tiles;
};
KATA_STATE(TileMap, "tileMap", 1, (entity, tag, image, tiles));

struct TileFrame {
  int tile = 1; ///< which of the `tiles`, from 1
  float seconds = 0;
};
KATA_STRUCT(TileFrame, (tile, seconds));

/// A part of a PNG, in pixels from its top left.
struct TileImage {
  Name image;
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  Color clear = transparent; ///< a colour of the image that is not drawn
  List<TileFrame> frames;    ///< shown in its place, round and round
};
KATA_STRUCT(TileImage, (image, x, y, width, height, clear, frames));

/// A tile at any place and size.
struct LooseTile {
  int cell = 0; ///< as in a layer's `cells`
  float x = 0;
  float y = 0;
  float width = 1;
  float height = 1;
  float angle = 0;
};
KATA_STRUCT(LooseTile, (cell, x, y, width, height, angle));

struct TileLayer {
  float x = 0; ///< the middle of its first cell, in the north-west
  float y = 0;
  int columns = 0;
  /// Row by row, 0 for none; or 8 times the number of one of the `tiles`, from 1, plus its flips.
  List<int> cells;
  List<LooseTile> loose;
  Color tint;
  bool above = false; ///< over all that stands in the room

  static constexpr int transposed = 4; ///< which is done first
  static constexpr int mirrored = 1;
  static constexpr int upsideDown = 2;
  static constexpr int flips = 8;
};
KATA_STRUCT(TileLayer, (x, y, columns, cells, loose, tint, above));

/// Art as a map editor lays it, over any `tileMap`. Each cell is scaled to one tile.
struct TileLayers {
  Entity entity;
  Name tag;
  List<TileImage> tiles;
  List<TileLayer> layers;
};
KATA_STATE(TileLayers, "tileLayers", 1, (entity, tag, tiles, layers));

/// While any is retained, art in the world goes on animating through a pause, as in a cutscene.
struct KeepAnimating {
  Entity entity;
  Name tag;
};
KATA_STATE(KeepAnimating, "keepAnimating", 1, (entity, tag));

} // namespace kata
