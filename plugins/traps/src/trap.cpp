#include "trap.hpp"

namespace kata::traps {
namespace {

Vec2 wayOf(Direction direction) {
  constexpr std::array<Vec2, 4> ways{{{0, -1}, {1, 0}, {-1, 0}, {0, 1}}};
  return ways.at(static_cast<std::size_t>(direction));
}

Direction awayFromWall(Vec2 at, const Grid& grid) {
  for (const Direction each :
       {Direction::SOUTH, Direction::EAST, Direction::WEST, Direction::NORTH})
    if (grid.isWall(at - wayOf(each)) && !grid.isWall(at + wayOf(each))) return each;
  return Direction::SOUTH;
}

Ticks ticksOf(Stage stage, const KindSettings& settings) {
  if (stage == Stage::REST) return toTicks(settings.rest);
  return toTicks(stage == Stage::WARNING ? settings.warning : settings.strike);
}

} // namespace

Vec2 Trap::way() const {
  return wayOf(direction);
}

bool Trap::covers(Vec2 point, float width) const {
  const Vec2 offset = point - mouth();
  const float along = dot(offset, way());
  return along >= 0 && along <= length && distance(offset, way() * along) <= width / 2;
}

float Trap::progress(const KindSettings& settings) const {
  return std::clamp(toSeconds(age) / std::max(toSeconds(ticksOf(stage, settings)), tickSeconds),
                    0.0F, 1.0F);
}

bool Trap::advance(const KindSettings& settings) {
  if (++age < ticksOf(stage, settings)) return false;
  age = 0;
  fresh = fresh && stage != Stage::STRIKE;
  stage = static_cast<Stage>((static_cast<int>(stage) + 1) % 3);
  return true;
}

Trap setTrap(Kind kind, Vec2 at, const FlamePlacement& placement, const Settings& settings,
             const Grid& grid) {
  const KindSettings& rhythm = settings.of(kind);
  const Ticks period = ticksOf(Stage::REST, rhythm) + ticksOf(Stage::WARNING, rhythm) +
                       ticksOf(Stage::STRIKE, rhythm);
  Trap trap{.kind = kind, .at = at, .age = -(toTicks(placement.phase) % period)};
  if (kind == Kind::SPIKES) return trap;

  trap.direction = placement.direction.value_or(awayFromWall(at, grid));
  const float wanted =
      kind == Kind::FLAME_JET ? static_cast<float>(placement.length) : settings.dartRange;
  const float ahead = wanted - 0.5F;
  trap.length = 0.5F + ahead * grid.cast(at, at + trap.way() * ahead).value_or(1);
  return trap;
}

} // namespace kata::traps
