#include "world/world.hpp"

#include "world/chains.hpp"
#include "world/hit_stop.hpp"

#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>

namespace kata::display {

World::World(Context& game, const Settings& settings)
    : bus_(game.bus), screenShake_(game, "screenShake", settings.screenShake),
      flashes_(game, "flashes", settings.flashes), backdrop_(settings.world.backdrop),
      motion_(settings.world.teleportDistance), camera_(settings.camera),
      lightMap_(settings.lighting), tiles_(bus_), sprites_(bus_, motion_, settings.world.shadow),
      flourishes_(game, motion_, settings.floatingText) {
  bus_.reads<Shape, Chain, Light, AmbientLight, CameraFocus, RoomGrid>();
  bus_.on<ShakeCamera>([this](const ShakeCamera& e) {
    camera_.shake({e.strength * screenShake_.chosen().value, e.seconds});
  });
  bus_.on<RoomEntered>([this](const RoomEntered&) {
    motion_.cut();
    camera_.cut();
  });
  stopOnHits(bus_, motion_, settings.hitStop);
  trackPositions();
}

void World::offerOptions() const {
  screenShake_.offer();
  flashes_.offer();
}

void World::trackPositions() {
  bus_.on<Input>([this](const Input&) { motion_.beginTick(); });
  bus_.reads<KeepAnimating>();
  bus_.on<Settle>(
      [this](const Settle& e) { motion_.endTick(e.paused && bus_.all<KeepAnimating>().empty()); });
  bus_.on<Position>([this](const Position& e) {
    if (e.entity) motion_.move(e.entity, xy(e));
  });
  bus_.onWithdrawn<Position>([this](const Position& e) {
    const Position* remaining = e.entity ? bus_.get<Position>(e.entity) : nullptr;
    if (remaining)
      motion_.move(e.entity, xy(*remaining));
    else
      motion_.forget(e.entity);
  });
}

void World::draw(Graphics& graphics, const Frame& frame) {
  motion_.beginFrame(frame.alpha);
  const View view = look(frame.seconds);
  light(view);

  graphics.painter.begin(backdrop_, lightMap_);
  tiles_.draw(graphics, view);
  for (const Shape& shape : bus_.all<Shape>())
    scene_.add(shape, motion_.at(shape.entity) + xy(shape), view);
  for (const Chain& chain : bus_.all<Chain>())
    stageChain(chain, motion_.at(chain.entity), scene_, graphics.images, view);
  sprites_.stage(scene_, graphics.images, view, flashes());
  flourishes_.stage(scene_, graphics.images, view);
  scene_.draw(graphics.painter, motion_.frameTime());
  flourishes_.draw(graphics, view);
}

View World::look(float seconds) {
  std::optional<Vec2> room;
  for (const RoomGrid& grid : bus_.all<RoomGrid>()) {
    const Vec2 size{static_cast<float>(grid.width), static_cast<float>(grid.height)};
    if (size.x > 0 && size.y > 0 && sane(size.x, size.y)) room = size;
  }
  const CameraFocus* chosen = nullptr;
  for (const CameraFocus& focus : bus_.all<CameraFocus>()) {
    const Vec2 target = motion_.at(focus.entity) + xy(focus);
    if (sane(target.x, target.y) && (!chosen || focus.priority >= chosen->priority))
      chosen = &focus;
  }
  return chosen ? camera_.follow(*chosen, motion_.at(chosen->entity), room, seconds)
                : camera_.rest(room, seconds);
}

void World::light(const View& view) {
  const Retained<AmbientLight> ambient = bus_.all<AmbientLight>();
  if (ambient.empty()) {
    lightMap_.lightFully();
    return;
  }
  lightMap_.begin(view, ambient[ambient.size() - 1].color);
  const Retained<RoomGrid> grids = bus_.all<RoomGrid>();
  const Grid room(grids.empty() ? nullptr : &grids[grids.size() - 1]);
  for (const Light& light : bus_.all<Light>()) {
    const Vec2 at = motion_.at(light.entity) + xy(light);
    if (sane(at.x, at.y)) lightMap_.add(light, view.place(at), motion_.frameTime(), room);
  }
  lightMap_.finish();
}

} // namespace kata::display
