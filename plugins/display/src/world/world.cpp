#include "world/world.hpp"

#include "world/bubbles.hpp"
#include "world/chains.hpp"
#include "world/hit_stop.hpp"
#include "world/tile_layers.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>

namespace kata::display {

World::World(Context& game, const Settings& settings)
    : bus_(game.bus), screenShake_(game, "screenShake", settings.screenShake),
      flashes_(game, "flashes", settings.flashes),
      brightness_(game, "brightness", settings.brightness),
      cameraLean_(game, "cameraLean", settings.cameraLean), cameraSettings_(settings.camera),
      aimLift_(settings.aim.lift), backdrop_(settings.world.backdrop), roles_(bus_),
      motion_(settings.world.teleportDistance), camera_(settings.camera),
      lightMap_(settings.lighting), tiles_(bus_), sprites_(bus_, motion_, roles_, settings),
      flourishes_(game, motion_, settings.floatingText), marks_(bus_, settings.reading.image) {
  bus_.reads<Shape, Chain, Light, AmbientLight, CameraFocus, BossBar, SpeechBubble, TileLayers>();
  bus_.on<RoomGrid>([this](const RoomGrid& e) { floor_ = floorOf(e); });
  bus_.onWithdrawn<RoomGrid>([this](const RoomGrid&) {
    floor_.reset();
    for (const RoomGrid& remaining : bus_.all<RoomGrid>()) floor_ = floorOf(remaining);
  });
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
  for (const OfferedOption* option : {&screenShake_, &flashes_, &brightness_, &cameraLean_})
    option->offer();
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

void World::draw(Graphics& graphics, const Frame& frame, const AimShown& aim) {
  motion_.beginFrame(frame.alpha);
  roles_.refresh();
  const View view = view_ = look(frame.seconds, aim.toward * cameraLean_.chosen().value);
  aimsFrom_.reset();
  if (const Vec2 at = motion_.at(roles_.hero()); motion_.knows(roles_.hero()) && sane(at.x, at.y))
    aimsFrom_ = view.place(at + Vec2{0, aimLift_});
  light(view);

  graphics.painter.begin(backdrop_, lightMap_);
  tiles_.draw(graphics, view);
  const auto layers = [&](bool above) {
    for (const TileLayers& art : bus_.all<TileLayers>())
      drawLayers(graphics, view, art, above, motion_.frameTime());
  };
  layers(false);
  for (const Shape& shape : bus_.all<Shape>())
    scene_.add(shape, motion_.at(shape.entity) + xy(shape), view, isFriendly(shape.entity));
  for (const Chain& chain : bus_.all<Chain>())
    stageChain(chain, motion_.at(chain.entity), scene_, graphics.images, view);
  sprites_.stage(scene_, graphics.images, view, flashes());
  flourishes_.stage(scene_, graphics.images, view);
  scene_.draw(graphics.painter, motion_.frameTime());
  layers(true);
  flourishes_.draw(graphics, view);
  for (const SpeechBubble& bubble : bus_.all<SpeechBubble>())
    if (const Vec2 at = motion_.at(bubble.entity); motion_.knows(bubble.entity) && sane(at.x, at.y))
      drawBubble(graphics, bubble,
                 sprites_.headOf(bubble.entity).value_or(view.place(at + Vec2{0, 1})));
}

void World::drawMarks(Graphics& graphics, const AimShown& aim) const {
  marks_.draw(graphics, view_, subjects(), aimsFrom_, aim);
}

/// A lobbed shot's mark belongs to the shot.
bool World::isFriendly(Entity shape) const {
  const Role own = roles_.of(shape);
  const Role role = own == Role::SCENERY ? roles_.of(bus_.parentOf(shape)) : own;
  return role == Role::HERO || role == Role::FRIEND || role == Role::FRIENDLY_SHOT;
}

/// In pixels of the world, as it was drawn in the last frame.
std::optional<Area> World::bossArea() const {
  std::optional<Area> all;
  for (const Subject& it : subjects()) {
    const auto* part = bus_.get<Attachment>(it.entity);
    if (it.role != Role::ENEMY ||
        (!bus_.get<BossBar>(it.entity) && !(part && bus_.get<BossBar>(part->to))))
      continue;
    const Area area{it.area.from + view_.corner, it.area.to + view_.corner};
    all = all.value_or(area).joined(area);
  }
  return all;
}

View World::look(float seconds, Vec2 aim) {
  const CameraFocus* chosen = nullptr;
  for (const CameraFocus& focus : bus_.all<CameraFocus>()) {
    const Vec2 target = motion_.at(focus.entity) + xy(focus);
    if (sane(target.x, target.y) && (!chosen || focus.priority >= chosen->priority))
      chosen = &focus;
  }
  if (!chosen) return camera_.rest(floor_, seconds);
  const Vec2 anchor = motion_.at(chosen->entity);
  const bool onHero = chosen->entity && chosen->entity == roles_.hero() && chosen->priority == 0;
  // A pause holds the view as it is, though the aim has gone to the menu.
  if (!motion_.paused())
    camera_.lean(onHero ? leanFrom(toPixels(anchor), aim, bossArea(), cameraSettings_) : Vec2{});
  return camera_.follow(*chosen, anchor, floor_, seconds);
}

void World::light(const View& view) {
  lightMap_.setBrightness(brightness_.chosen().value);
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
