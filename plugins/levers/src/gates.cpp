#include "gates.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/senses.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>

namespace kata::levers {
namespace {

constexpr float halfATile = 0.5F;
constexpr float clearance = 0.75F; // of a fighter's centre from the bars, as they rise

} // namespace

Gates::Gates(Context& game, Senses& senses, const Settings& settings)
    : game_(game), bus_(game.bus), senses_(senses), settings_(settings), conditions_(game.bus) {
  bus_.publishes<EntityKind, Position, Body, Hazard, Sprite, PlaySound, RemoveEntity>();
  game.memory.transient("gates", gates_);
}

void Gates::spawn(const SpawnEntity& request) {
  const auto placement = game_.content.read<GatePlacement>(request.with);
  if (!placement || gates_.contains(request.entity) || !adoptSpawn(bus_, senses_, request)) return;
  const bool walledBeside = senses_.grid().isWall(xy(request) + Vec2{1, 0});
  Gate& gate = gates_[request.entity] = {.opensWhen = placement->opensWhen,
                                         .sideOn = placement->height > 1 ||
                                                   (placement->width == 1 && !walledBeside)};
  bus_.retain(Position{request.entity, request.x, request.y});
  for (int y = 0; y < placement->height; ++y)
    for (int x = 0; x < placement->width; ++x)
      gate.bars[bus_.mint(request.entity)] = xy(request) + xy(Tile{x, y});
}

bool Gates::isOccupied(const Gate& gate) {
  for (const auto& [bars, at] : gate.bars)
    for (const Neighbour& fighter : senses_.fighters().within(at, clearance))
      if (distance(fighter.position, at) < clearance) return true;
  return false;
}

void Gates::settle() {
  for (auto& [entity, gate] : gates_) {
    const bool open = conditions_.hold(gate.opensWhen, gate.bars.begin()->second);
    if (gate.open != open && (open || !gate.open || !isOccupied(gate))) move(entity, gate, open);
  }
}

void Gates::move(Entity entity, Gate& gate, bool open) {
  const bool seen = std::exchange(gate.open, open).has_value();
  if (seen && settings_.gateSound) bus_.publish(PlaySound{settings_.gateSound, entity});
  std::vector<Vec2> tiles;
  for (const auto& [bars, at] : gate.bars) {
    tiles.push_back(at);
    if (open) {
      bus_.withdraw<Body>(bars);
      bus_.retain(Position{bars, at.x, at.y});
    } else {
      bus_.retain(Body{.entity = bars,
                       .x = at.x,
                       .y = at.y,
                       .radius = halfATile,
                       .fixed = true,
                       .layer = "gate"});
    }
    bus_.retain(Sprite{
        .entity = bars,
        .image = settings_.image,
        .animation = fmt::format("gate_{}{}", gate.sideOn ? "side_" : "", open ? "opens" : "shuts"),
        .seconds = seen ? settings_.moveTime : tickSeconds,
        .depth = open ? -1.0F : 0.0F}); // so that whoever steps over the stumps is in front
  }
  // So that creatures look for another way.
  if (open)
    bus_.withdraw<Hazard>(entity);
  else
    bus_.retain(Hazard{entity, tiles});
}

void Gates::removeAll() {
  for (const auto& [entity, gate] : gates_) bus_.remove(entity);
  gates_.clear();
}

} // namespace kata::levers
