#include "overlays.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>

namespace kata::devtools {
namespace {

constexpr float lineWidth = 1.2F / pixelsPerUnit;
constexpr float dotRadius = 0.09F;
constexpr float dashLength = 0.3F;
constexpr int mostDashes = 40;
constexpr int mostLoose = 3000;

} // namespace

Overlays::Overlays(Context& game, const Colors& colors)
    : bus_(game.bus), colors_(colors), shapes_(game, "shapes") {
  bus_.publishes<SensesWanted>();
  bus_.reads<Body, Fighter, Position, RoomGrid>();
  // Nobody publishes these two until they are wanted.
  bus_.on<WayFound>(
      [this](const WayFound& e) { arriving_.ways.emplace_back(e.points.begin(), e.points.end()); });
  bus_.on<TargetSought>([this](const TargetSought& e) { arriving_.targets.push_back(e); });
}

void Overlays::draw(const Switches& switches, bool paused) {
  if (switches.paths || switches.sight)
    bus_.retain(SensesWanted{});
  else
    bus_.withdraw<SensesWanted>();
  if (!paused) sensed_ = std::move(arriving_);
  arriving_ = {};

  loose_ = 0;
  if (switches.colliders) drawColliders();
  if (switches.sight) {
    const Grid grid(bus_.all<RoomGrid>().first());
    for (const TargetSought& sought : sensed_.targets) drawSight(sought, grid);
  }
  if (switches.paths)
    for (const std::vector<Vec2>& way : sensed_.ways)
      for (std::size_t i = 1; i < way.size(); ++i) {
        segment(way[i - 1], way[i], colors_.path);
        dot(way[i], colors_.path);
      }
  shapes_.finish();
}

void Overlays::drawColliders() {
  for (const Fighter& it : bus_.all<Fighter>())
    ring(it.entity, "hurtbox", it.radius, colors_.hurtbox);
  for (const Body& it : bus_.all<Body>()) ring(it.entity, "body", it.radius, colors_.body);
  const Grid grid(bus_.all<RoomGrid>().first());
  drawWalls(grid, false);
  drawWalls(grid, true);
}

/// One segment for each straight stretch where wall meets floor.
void Overlays::drawWalls(const Grid& grid, bool upright) {
  const auto tile = [&](int along, int across) {
    return upright ? Tile{across, along} : Tile{along, across};
  };
  const auto corner = [&](int along, int across) {
    return xy(tile(along, across)) - Vec2{0.5F, 0.5F};
  };
  const int length = upright ? grid.height() : grid.width();
  const int breadth = upright ? grid.width() : grid.height();
  for (int across = 0; across <= breadth; ++across) {
    int start = 0;
    for (int along = 0; along <= length; ++along) {
      if (grid.isWall(tile(along, across)) != grid.isWall(tile(along, across - 1))) continue;
      if (along > start) segment(corner(start, across), corner(along, across), colors_.wall);
      start = along + 1;
    }
  }
}

/// A solid line to a target in sight. One that is hidden is dashed, with a dot where the wall is.
void Overlays::drawSight(const TargetSought& sought, const Grid& grid) {
  const std::optional<float> blocked = grid.cast(sought.from, sought.to);
  if (!blocked) return segment(sought.from, sought.to, colors_.sight);
  const Vec2 whole = sought.to - sought.from;
  const int dashes = static_cast<int>(
      std::min<float>(mostDashes, 1 + distance(sought.from, sought.to) / dashLength / 2));
  const Vec2 half = whole * (0.5F / static_cast<float>(dashes));
  for (int i = 0; i < dashes; ++i) {
    const Vec2 start = sought.from + half * static_cast<float>(2 * i);
    segment(start, start + half, colors_.blocked);
  }
  dot(sought.from + whole * *blocked, colors_.blocked);
}

void Overlays::ring(Entity entity, Name tag, float radius, Color color) {
  if (!bus_.get<Position>(entity)) return;
  shapes_.put({.entity = entity,
               .tag = tag,
               .radius = radius,
               .fill = color.faded(0.12F),
               .outline = color,
               .layer = Layer::AIR});
}

void Overlays::segment(Vec2 from, Vec2 to, Color color) {
  putLoose({.form = Form::LANE,
            .x = from.x,
            .y = from.y,
            .angle = angleOf(to - from),
            .length = distance(from, to),
            .width = lineWidth,
            .fill = color});
}

void Overlays::dot(Vec2 at, Color color) {
  putLoose({.x = at.x, .y = at.y, .radius = dotRadius, .fill = color});
}

void Overlays::putLoose(Shape shape) {
  if (loose_ == mostLoose) return;
  shape.tag = std::to_string(loose_++);
  shape.layer = Layer::AIR;
  shapes_.put(shape);
}

} // namespace kata::devtools
