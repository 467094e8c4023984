#include "scenery/scenery.hpp"

#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>

#include <set>
#include <utility>

namespace kata::rooms {
namespace {

/// Beyond this a huge maze makes do with ambient light.
constexpr std::size_t mostSconces = 400;

/// Spreads sconces evenly along each unbroken stretch of wall.
std::set<Tile> sconceTiles(const Theme& theme, const std::vector<Tile>& faces,
                           const std::set<Tile>& covered) {
  constexpr int shortestStretch = 3;
  std::set<Tile> tiles;
  for (std::size_t first = 0; first < faces.size();) {
    const Tile west = faces[first];
    int length = 1;
    while (first + length < faces.size() && faces[first + length] == Tile{west.x + length, west.y})
      ++length;
    first += length;
    const int count = length < shortestStretch ? 0 : 1 + (length - 1) / theme.sconceSpacing;
    for (int i = 0; i < count; ++i) {
      const Tile tile{west.x + (2 * i + 1) * length / (2 * count), west.y};
      if (covered.contains(tile)) continue;
      tiles.insert(tile);
      if (tiles.size() == mostSconces) return tiles;
    }
  }
  return tiles;
}

} // namespace

Layout obstacles(const Room& room, const Decor& decor,
                 const std::function<bool(const PlacedProp&)>& present) {
  Layout ground = room.ground;
  for (const PlacedProp& placed : room.props) {
    const Prop* prop = decor.findProp(placed.prop); // `check` comes here with unknown ones too
    const float radius = prop ? prop->solid : 0;
    if (radius == 0 || !present(placed)) continue;
    for (const Tile tile : tilesWithin(xy(placed), radius))
      if (ground.contains(tile)) ground.cells[ground.index(tile)] = Cell::WALL;
  }
  return ground;
}

Scenery::Scenery(Bus& bus, const Decor& decor, const Conditions& conditions)
    : bus_(bus), decor_(decor), conditions_(conditions) {
  bus.publishes<TileMap, TileLayers, AmbientLight, Sprite, Light, Position, RoomGrid, Music>();
}

void Scenery::lay(const Room& room, Entity parent) {
  const Layout ground = obstacles(
      room, decor_, [this](const PlacedProp& it) { return conditions_.hold(it.when, xy(it)); });
  bus_.retain(RoomGrid{parent, ground.width, ground.height, ground.walls()});
  if (const Name track = room.music ? room.music : decor_.theme(room.theme).music)
    bus_.retain(Music{parent, {}, track});
}

std::vector<Entity> Scenery::build(const Room& room, Entity parent) {
  lay(room, parent); // again, since a loaded game's facts could not be read the first time
  const Theme& theme = decor_.theme(room.theme);
  std::set<Tile> covered;
  bool lit = false;
  std::vector<Entity> props;
  for (const PlacedProp& placed : room.props) {
    props.emplace_back();
    if (!conditions_.hold(placed.when, xy(placed))) continue;
    props.back() = place(placed.prop, xy(placed), placed.flip, parent);
    covered.insert(tileAt(xy(placed)));
    lit = lit || decor_.prop(placed.prop).light;
  }
  for (const Exit& exit : room.exits)
    for (const float side : {-1.F, 0.F, 1.F}) covered.insert(tileAt({exit.x + side, exit.y}));

  if (room.art) bus_.retain(TileLayers{parent, {}, room.layers.tiles, room.layers.layers});
  // A map with art of its own, and no word on its light, looks as it does in its editor.
  if (room.themeTiles || room.ambient || room.source["theme"])
    bus_.retain(AmbientLight{parent, room.ambient.value_or(theme.ambient)});
  if (room.themeTiles) layTiles(room, std::move(covered), lit, parent);
  return props;
}

void Scenery::layTiles(const Room& room, std::set<Tile> covered, bool lit, Entity parent) {
  const Theme& theme = decor_.theme(room.theme);
  Tiling tiling = chooseTiles(room.ground, theme.weights);
  if (!lit && theme.sconce)
    for (const Tile tile : sconceTiles(theme, tiling.faces, covered)) {
      place(theme.sconce, xy(tile), false, parent);
      covered.insert(tile);
    }
  // The first frame is the plain one, and so a torch never hangs across a niche.
  for (TileArt& art : tiling.tiles)
    if (covered.contains({art.x, art.y})) art.variant = 0;

  const Name image(theme.tiles);
  const Name pillar("pillar");
  bus_.retain(TileMap{parent, {}, image, tiling.tiles});
  for (const Tile tile : tiling.pillars)
    bus_.retain(Sprite{.entity = bus_.mint(parent),
                       .image = image,
                       .animation = pillar,
                       .fps = 0,
                       .frame = variantAt(tile, pillar, theme.weights),
                       .x = xy(tile).x,
                       .y = xy(tile).y});
}

void Scenery::follow(const Room& room, Entity parent, std::vector<Entity>& props) {
  if (props.size() != room.props.size()) return; // the file has been edited during this visit
  for (std::size_t i = 0; i < props.size(); ++i) {
    const PlacedProp& placed = room.props[i];
    if (placed.when.empty() || decor_.prop(placed.prop).solid > 0) continue;
    if (!conditions_.hold(placed.when, xy(placed)))
      bus_.remove(std::exchange(props[i], {}));
    else if (!props[i])
      props[i] = place(placed.prop, xy(placed), placed.flip, parent);
  }
}

const ExitLook& Scenery::lookOf(const Room& room, const Exit& exit) const {
  if (exit.look) return decor_.exitLook(exit.look);
  const Theme& theme = decor_.theme(room.theme);
  const Tile tile = tileAt(xy(exit));
  const bool onFace = room.ground.isWall(tile) && !room.ground.isWall({tile.x, tile.y - 1});
  return decor_.exitLook(onFace ? theme.wallExit : theme.floorExit);
}

Entity Scenery::place(Name propId, Vec2 at, bool flip, Entity parent) {
  const Entity entity = bus_.mint(parent);
  bus_.retain(Position{entity, at.x, at.y});
  // Flames that start on different frames do not flicker in step.
  dress(entity, propId, flip, static_cast<int>(scatter(tileAt(at))));
  return entity;
}

void Scenery::dress(Entity entity, Name propId, bool flip, int frame) {
  const Prop& prop = decor_.prop(propId);
  bus_.retain(Sprite{.entity = entity,
                     .image = prop.image,
                     .animation = prop.animation,
                     .fps = prop.fps,
                     .frame = prop.fps > 0 ? frame : 0,
                     .flip = flip,
                     .shadow = prop.shadow,
                     .luminous = prop.luminous,
                     .layer = prop.layer,
                     .depth = prop.depth});
  if (const auto& glow = prop.light) {
    bus_.retain(Light{entity, {}, 0, glow->y, glow->radius, glow->color, glow->flicker});
  } else {
    bus_.withdraw<Light>(entity);
  }
}

} // namespace kata::rooms
