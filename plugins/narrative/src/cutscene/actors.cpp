#include "cutscene/actors.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/grid.hpp>

namespace kata::narrative {
namespace {

constexpr std::string_view cutsceneTag = "cutscene";
constexpr int cameraPriority = 500;
constexpr float clearance = 0.3F; // less than a body's radius, so one that touches a wall can leave

void pose(Sprite& sprite, const Figure& figure) {
  sprite.flip = figure.flip.value_or(sprite.flip);
  if (!figure.animation) return;
  sprite.animation = figure.animation;
  sprite.seconds = figure.seconds;
  sprite.take = figure.take;
}

} // namespace

Actors::Actors(Context& game) : bus_(game.bus) {
  game.memory.transient("actors", it_);
  bus_.publishes<Position, MoveEntity, Sprite, Light, CameraFocus>();
  bus_.reads<Player, Npc, RoomGrid>();
}

void Actors::gather(const Cutscene& cutscene, Entity scene, Entity npc) {
  const auto borrow = [&](Name id, Entity entity, Vec2 otherwise) {
    const Position* position = entity ? bus_.get<Position>(entity) : nullptr;
    it_.figures.push_back({.id = id,
                           .entity = position ? entity : Entity{},
                           .borrowed = true,
                           .at = position ? xy(*position) : otherwise});
  };
  const Player* player = bus_.all<Player>().first();
  borrow(playerActor, player ? player->entity : Entity{}, {});
  borrow(npcActor, npc, it_.figures.front().at);
  for (const Name id : cutscene.npcs) {
    Entity found;
    for (const Npc& it : bus_.all<Npc>())
      if (it.npcId == id && (!found || it.entity == npc)) found = it.entity;
    borrow(id, found, it_.figures.front().at);
  }
  for (const CastSprite& sprite : cutscene.sprites) {
    Figure figure{.id = sprite.id, .entity = bus_.mint(scene)};
    figure.opacity.head(sprite.visible ? 1 : 0, 0, 0);
    put(figure, locate({sprite.at, sprite.x, sprite.y}));
    it_.figures.push_back(figure);
  }
}

Entity Actors::entityOf(Name actor) const {
  const Figure* figure = withId(it_.figures, actor);
  return figure ? figure->entity : Entity{};
}

void Actors::dismiss() {
  for (const Figure& figure : it_.figures)
    if (figure.borrowed && figure.entity) bus_.withdraw<Sprite>(figure.entity, cutsceneTag);
  if (it_.watched) bus_.withdraw<CameraFocus>(it_.watched, cutsceneTag);
  it_ = {};
}

void Actors::move(const step::Move& move, Ticks now) {
  Figure* figure = withId(it_.figures, move.actor);
  if (!figure) return;
  Glide glide{figure->at, locate(move), {}};
  glide.timer.start(now, move.seconds);
  const bool jumps = glide.timer.done(now);
  if (figure->borrowed) glide.to = shortOfWalls(glide.from, glide.to, jumps);
  figure->glide = glide;
  if (jumps) put(*figure, glide.to);
}

void Actors::animate(const step::Animate& animate, Ticks now) {
  Figure* figure = withId(it_.figures, animate.actor);
  if (!figure) return;
  if (animate.flip) figure->flip = animate.flip;
  if (animate.visible) figure->opacity.head(*animate.visible ? 1 : 0, now, animate.seconds);
  if (!animate.animation) return;
  figure->animation = animate.animation;
  figure->seconds = animate.seconds;
  ++figure->take;
}

void Actors::watch(const step::Camera& camera, Entity scene) {
  const Figure* figure = withId(it_.figures, camera.at);
  const bool follows = figure && bus_.exists(figure->entity);
  const Vec2 offset = follows ? xy(camera) : locate(camera);
  if (it_.watched) bus_.withdraw<CameraFocus>(it_.watched, cutsceneTag);
  it_.watched = follows ? figure->entity : scene;
  bus_.retain(
      CameraFocus{it_.watched, cutsceneTag, offset.x, offset.y, cameraPriority, camera.seconds});
}

void Actors::advance(Ticks now) {
  for (Figure& figure : it_.figures) {
    if (const auto glide = figure.glide) {
      put(figure, lerp(glide->from, glide->to, glide->timer.progress(now)));
      if (glide->timer.done(now)) figure.glide.reset();
    } else if (const auto* position = figure.entity ? bus_.get<Position>(figure.entity) : nullptr) {
      figure.at = xy(*position);
    }
  }
}

void Actors::arrive() {
  for (Figure& figure : it_.figures)
    if (const auto glide = std::exchange(figure.glide, {})) put(figure, glide->to);
}

void Actors::show(const Cutscene& cutscene, Ticks now) {
  for (const Figure& figure : it_.figures) {
    if (figure.borrowed)
      showBorrowed(figure);
    else if (const CastSprite* look = withId(cutscene.sprites, figure.id))
      showOwn(figure, *look, now);
  }
}

Vec2 Actors::locate(const Place& place) const {
  const Figure* figure = withId(it_.figures, place.at);
  return (figure ? figure->at : Vec2{}) + xy(place);
}

/// A body left inside a wall could never walk out of it.
Vec2 Actors::shortOfWalls(Vec2 from, Vec2 to, bool jumps) const {
  const Grid grid(bus_.all<RoomGrid>().first());
  if (grid.fits(jumps ? to : from, to, clearance)) return to;
  Vec2 free = from;
  for (int halving = 0; halving < 16; ++halving) {
    const Vec2 middle = lerp(free, to, 0.5F);
    (grid.fits(from, middle, clearance) ? free : to) = middle;
  }
  return free;
}

void Actors::put(Figure& figure, Vec2 at) {
  figure.at = at;
  if (!figure.borrowed)
    bus_.retain(Position{figure.entity, at.x, at.y});
  else if (figure.entity)
    bus_.publish(MoveEntity{figure.entity, at.x, at.y});
}

void Actors::showOwn(const Figure& figure, const CastSprite& look, Ticks now) {
  const float opacity = figure.opacity.at(now);
  Sprite sprite{.entity = figure.entity,
                .image = look.image(),
                .animation = look.animation,
                .fps = look.fps,
                .lift = look.lift,
                .flip = look.flip,
                .width = look.width,
                .tint = look.tint.faded(opacity),
                .shadow = look.shadow,
                .luminous = look.luminous};
  pose(sprite, figure);
  bus_.retain(sprite);
  if (look.light > 0)
    bus_.retain(Light{.entity = figure.entity,
                      .y = look.lift,
                      .radius = look.light,
                      .color = look.lightColor.faded(opacity)});
}

// Only its owner can change an actor's sprite, so a posed copy is drawn just in front of it.
void Actors::showBorrowed(const Figure& figure) {
  if (!figure.entity || (!figure.animation && !figure.flip)) return;
  const Sprite* body = bus_.get<Sprite>(figure.entity, Name());
  if (!body) return;
  Sprite sprite = *body;
  sprite.tag = cutsceneTag;
  sprite.shadow = 0;
  sprite.depth += 0.01F;
  if (figure.animation && sprite.fps == 0) sprite.fps = Sprite{}.fps;
  pose(sprite, figure);
  bus_.retain(sprite);
}

} // namespace kata::narrative
