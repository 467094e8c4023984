#include "levers.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/game.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <levers/events.hpp>

namespace kata::levers {
namespace {

constexpr float leverRadius = 0.28F;
constexpr float crackRadius = 0.5F;
constexpr float clockRadius = 0.6F;
constexpr float glowRadius = 2.2F;
/// A crack is drawn on its wall, and struck from the floor to the south.
constexpr Vec2 intoWall{0, 0.6F};

Name factOf(Name name) {
  return "lever." + name.str();
}

} // namespace

Levers::Levers(Context& game, Senses& senses, const Settings& settings)
    : game_(game), bus_(game.bus), senses_(senses), settings_(settings), facts_(game) {
  bus_.publishes<EntityKind, Position, Body, Strikable, Offer, LeverMoved, RemoveEntity>();
  bus_.publishes<Sprite, Shape, Light, PlaySound>();
  game.memory.saved(progress_);
  game.memory.transient("visit", visit_);
}

void Levers::spawn(const SpawnEntity& request, Kind kind) {
  auto placement = game_.content.read<LeverPlacement>(request.with);
  if (!placement || !placement->name || visit_.levers.contains(request.entity) ||
      !adoptSpawn(bus_, senses_, request))
    return;
  placement->once = placement->once || kind == Kind::CRACKED_WALL;
  const Vec2 offset = senses_.grid().isWall(xy(request)) ? intoWall : Vec2{};
  const Lever& lever =
      visit_.levers[request.entity] = {kind, *placement, xy(request) - offset, offset};
  if (kind == Kind::LEVER)
    bus_.retain(Body{.entity = request.entity,
                     .x = lever.at.x,
                     .y = lever.at.y,
                     .radius = leverRadius,
                     .fixed = true,
                     .layer = "prop",
                     .passesThrough = settings_.passesThrough});
  else
    bus_.retain(Position{request.entity, lever.at.x, lever.at.y});
  show(request.entity, lever);
}

bool Levers::isOn(Name name) const {
  return List<Name>(progress_.on).contains(name) || List<Name>(visit_.held).contains(name);
}

void Levers::work(Entity entity) {
  const auto found = visit_.levers.find(entity);
  if (found == visit_.levers.end()) return;
  Lever& lever = found->second;
  const bool on = isOn(lever.placement.name);
  if (lever.rest.running(visit_.now) || (on && lever.placement.once)) return;
  lever.rest.start(visit_.now, settings_.restTime);
  set(entity, lever, !on || !lever.lasts()); // a timed one is wound up afresh
}

bool Levers::isStoodOn(const Lever& plate) {
  return !senses_.fighters().within(plate.at, settings_.plateRadius).empty();
}

void Levers::resolve(Ticks now) {
  visit_.now = now;
  for (auto& [entity, lever] : visit_.levers) {
    if (lever.kind == Kind::FLOOR_PLATE && isStoodOn(lever)) set(entity, lever, true);
    showClock(entity, lever);
  }
  // Those of one name are one switch, which is held for as long as any of them holds it.
  const auto isHeld = [&](Name name) {
    return std::ranges::any_of(visit_.levers, [&](const auto& it) {
      return it.second.placement.name == name && it.second.clock.running(now);
    });
  };
  for (auto& [entity, lever] : visit_.levers)
    if (List<Name>(visit_.held).contains(lever.placement.name) && !isHeld(lever.placement.name))
      set(entity, lever, false);
}

void Levers::set(Entity entity, Lever& lever, bool on) {
  const Name name = lever.placement.name;
  if (on && !lever.lasts())
    lever.clock.start(visit_.now, std::max(lever.placement.seconds, settings_.moveTime));
  if (on == isOn(name)) return;
  std::erase(progress_.on, name);
  std::erase(visit_.held, name);
  if (on) (lever.lasts() ? progress_.on : visit_.held).push_back(name);
  facts_.show(factOf(name), on ? 1 : 0);
  for (auto& [other, twin] : visit_.levers) {
    if (twin.placement.name != name) continue;
    twin.moved = true;
    show(other, twin);
  }
  if (const Name sound = settings_.of(lever.kind).sound) bus_.publish(PlaySound{sound, entity});
  bus_.publish(LeverMoved{entity, name, on});
}

void Levers::show(Entity entity, const Lever& lever) {
  const KindSettings& kind = settings_.of(lever.kind);
  const bool on = isOn(lever.placement.name);
  bus_.retain(Sprite{.entity = entity,
                     .image = settings_.image,
                     .animation = on ? kind.whenOn : kind.whenOff,
                     .seconds = lever.moved ? settings_.moveTime : tickSeconds,
                     .x = lever.artOffset.x,
                     .y = lever.artOffset.y,
                     .shadow = lever.kind == Kind::LEVER ? leverRadius : 0,
                     .layer = lever.kind == Kind::FLOOR_PLATE ? Layer::FLOOR : Layer::STANDING});

  if (const Color glow = on ? kind.glowWhenOn : kind.glow; glow.a > 0)
    bus_.retain(Light{.entity = entity, .radius = glowRadius, .color = glow});
  else
    bus_.withdraw<Light>(entity);

  if (lever.kind == Kind::FLOOR_PLATE || (on && lever.placement.once)) {
    bus_.withdraw<Strikable>(entity);
    return bus_.withdraw<Offer>(entity);
  }
  const bool handle = lever.kind == Kind::LEVER;
  bus_.retain(Strikable{entity, handle ? leverRadius : crackRadius, settings_.workedBy});
  if (handle)
    bus_.retain(Offer{.entity = entity,
                      .priority = settings_.priority,
                      .range = settings_.range,
                      .prompt = settings_.prompt});
}

void Levers::showClock(Entity entity, const Lever& lever) {
  if (lever.placement.seconds == 0) return;
  if (!lever.clock.running(visit_.now)) return bus_.withdraw<Shape>(entity);
  const float arc = 360 * lever.clock.secondsLeft(visit_.now) / lever.placement.seconds;
  bus_.retain(Shape{.entity = entity,
                    .radius = clockRadius,
                    .angle = 90 + arc / 2,
                    .arc = arc,
                    .fill = settings_.clockColor.faded(0.25F),
                    .outline = settings_.clockColor});
}

void Levers::forget(Entity entity) {
  const auto gone = visit_.levers.extract(entity);
  if (!gone) return;
  const Name name = gone.mapped().placement.name;
  if (std::erase(visit_.held, name) != 0) facts_.show(factOf(name), 0);
}

void Levers::beginGame() {
  for (const auto& [entity, lever] : visit_.levers) bus_.remove(entity);
  visit_ = {.now = visit_.now};
  showFacts();
}

void Levers::showFacts() {
  facts_.clear();
  for (const auto* names : {&progress_.on, &visit_.held})
    for (const Name name : *names) facts_.show(factOf(name), 1);
}

} // namespace kata::levers
