#include "world/sprites.hpp"

#include "world/frames.hpp"

#include <kata/events/rooms.hpp>

namespace kata::display {
namespace {

Area areaOf(const Scene::Stamp& art) {
  const Corners corners = cornersOf(*art.picture, art.pose);
  Area area{corners[0], corners[0]};
  for (const Vec2 corner : corners) area = area.joined({corner, corner});
  return area;
}

/// A line round the art, `out` pixels from it. The art itself is to be drawn over it.
void addRim(Scene& scene, Depth depth, const Scene::Stamp& art, Color color, float out = 1) {
  const auto add = [&](Vec2 side) {
    Pose beside = art.pose;
    beside.at += side;
    scene.add(depth, {art.picture, beside, color.faded(static_cast<float>(art.color.a) / 255),
                      Paint::SILHOUETTE});
  };
  for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
    add(side * out);
    if (out > 1) add(side + Vec2{-side.y, side.x});
  }
}

} // namespace

Sprites::Sprites(Bus& bus, const Motion& motion, const Roles& roles, const Settings& settings)
    : bus_(bus), motion_(motion), roles_(roles), shadow_(settings.world.shadow),
      reading_(settings.reading) {
  bus.on<Sprite>([this](const Sprite& e) { playing(e, bus_.origin().publisher); });
  bus.onWithdrawn<Sprite>(
      [this](const Sprite& e) { playing_.erase({e.entity, e.tag, bus_.origin().publisher}); });
  bus.on<FlashEntity>([this](const FlashEntity& e) {
    if (e.entity && sane(e.seconds)) flashes_[e.entity] = {e, motion_.tickTime()};
  });
  bus.on<RoomEntered>([this](const RoomEntered&) { flashes_.clear(); });
}

void Sprites::stage(Scene& scene, ImageCache& images, const View& view, bool flashes) {
  mayFlash_ = flashes;
  std::erase_if(flashes_, [&](const auto& entry) {
    return motion_.ageOf(entry.second.began) >= entry.second.asked.seconds;
  });
  ++frame_;
  subjects_.clear();
  subjectOf_.clear();
  hero_.clear();
  heads_.clear();
  for (const SpeechBubble& bubble : bus_.all<SpeechBubble>()) heads_[bubble.entity];
  const Retained<Sprite> sprites = bus_.all<Sprite>();
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    Playing& animation = playing(sprites[i], sprites.publisher(i));
    animation.staged = frame_;
    stage(sprites[i], motion_.frameTime() - animation.began, scene, images, view);
  }
  bringHeroForward(scene);
  if (playing_.size() > sprites.size())
    std::erase_if(playing_, [&](const auto& entry) { return entry.second.staged != frame_; });
}

Sprites::Playing& Sprites::playing(const Sprite& sprite, Name publisher) {
  const Playing fresh{sprite.animation, sprite.take, motion_.tickTime()};
  Playing& known =
      playing_.try_emplace({sprite.entity, sprite.tag, publisher}, fresh).first->second;
  if (known.animation != sprite.animation || known.take != sprite.take) known = fresh;
  return known;
}

void Sprites::stage(const Sprite& sprite, double age, Scene& scene, ImageCache& images,
                    const View& view) {
  const Vec2 anchor = motion_.at(sprite.entity);
  if (!sane(anchor.x, anchor.y, sprite.x, sprite.y, sprite.lift, sprite.angle, sprite.width,
            sprite.shadow, sprite.depth, sprite.showsThrough))
    return;
  const Animation& frames = images.find(sprite.image, sprite.animation);
  if (frames.empty()) return;
  const Picture& picture =
      frames[sprite.seconds > 0 ? onceFrame(frames.size(), age, sprite.seconds)
                                : loopFrame(frames.size(), age, sprite.fps, sprite.frame)];

  // Offsets are rounded apart from the position, so that an entity's sprites move as one.
  const Vec2 foot = view.place(anchor) + whole(toPixels(xy(sprite)));
  if (const Picture* shadow = images.shadow(sprite.shadow * pixelsPerUnit)) {
    const Vec2 below{0, std::floor(shadow->size.y / 4)};
    const Color color = shadow_.faded(static_cast<float>(sprite.tint.a) / 255);
    scene.add(shadowDepth(sprite.layer), {shadow, {foot + below}, color, Paint::SILHOUETTE});
  }

  const float scale = sprite.width > 0 ? sprite.width * pixelsPerUnit / picture.fullSize.x : 1;
  const Pose pose{
      foot + whole(toPixels({0, sprite.lift})), {scale, scale}, sprite.flip, sprite.angle};
  const Role role = roles_.of(sprite.entity);
  const Paint paint = sprite.luminous         ? Paint::LUMINOUS
                      : role == Role::SCENERY ? Paint::LIT
                                              : Paint::WELL_LIT;
  const Scene::Stamp art{&picture, pose, sprite.tint, paint};
  const Depth depth = depthOf(sprite.layer, anchor.y + sprite.y, sprite.depth);
  // What glows on a creature, as a status does, is not the creature.
  const bool body = !sprite.luminous && sprite.layer != Layer::FLOOR && role != Role::SCENERY &&
                    role < Role::FRIENDLY_SHOT;
  if (!sprite.tag && heads_.contains(sprite.entity))
    heads_[sprite.entity] = Vec2{pose.at.x, areaOf(art).from.y};
  if (body) noteSubject(sprite.entity, areaOf(art));
  if (body && role == Role::HERO) hero_.emplace_back(depth, art);
  if (body && role == Role::ENEMY)
    addRim(scene, {depth.pass, depth.south - 0.1F}, art, reading_.enemyRim);
  if (role == Role::HOSTILE_SHOT && !sprite.tag)
    if (const Animation& barbs = images.find(reading_.image, "barbs"); !barbs.empty())
      scene.add(depth,
                {&barbs[loopFrame(barbs.size(), age, 12, 0)], {pose.at}, {}, Paint::LUMINOUS});
  addArt(scene, sprite.entity, depth, art);
  // Where nothing hides the sprite, this faint copy falls on its own pixels and changes none.
  if (sprite.showsThrough > 0)
    addArt(scene, sprite.entity, depthOf(Layer::AIR, anchor.y + sprite.y, sprite.depth),
           {&picture, pose, sprite.tint.faded(sprite.showsThrough), paint});
}

std::optional<Vec2> Sprites::headOf(Entity entity) const {
  return heads_.contains(entity) ? heads_.at(entity) : std::nullopt;
}

void Sprites::noteSubject(Entity entity, const Area& area) {
  const auto [place, fresh] = subjectOf_.try_emplace(entity, subjects_.size());
  if (fresh)
    subjects_.push_back({entity, roles_.of(entity), area});
  else
    subjects_[place->second].area = subjects_[place->second].area.joined(area);
}

// The larger a thing is, the less it flashes: a boss gone white would swallow all that is near it.
void Sprites::addArt(Scene& scene, Entity entity, Depth depth, const Scene::Stamp& art) const {
  const auto flash = flashes_.find(entity);
  if (flash != flashes_.end() && !mayFlash_) addRim(scene, depth, art, flash->second.asked.color);
  scene.add(depth, art);
  if (flash == flashes_.end() || !mayFlash_) return;
  const auto& [asked, began] = flash->second;
  const float spent = motion_.ageOf(began) / asked.seconds;
  const float bulk = fraction(length(areaOf(art).size()) / (2 * pixelsPerUnit) - 1);
  const float strength = entity == roles_.hero() ? reading_.strongestFlash
                                                 : std::lerp(1.0F, reading_.strongestFlash, bulk);
  const float opacity = static_cast<float>(art.color.a) / 255 * strength * (1 - spent * spent);
  scene.add(depth, {art.picture, art.pose, asked.color.faded(opacity), Paint::SILHOUETTE});
}

void Sprites::bringHeroForward(Scene& scene) {
  const auto place = subjectOf_.find(roles_.hero());
  if (place == subjectOf_.end()) return;
  const Area& hero = subjects_[place->second].area;
  constexpr float margin = 6; // art is seldom as large as its frame
  const bool crowded = std::ranges::any_of(subjects_, [&](const Subject& it) {
    return it.role == Role::ENEMY && it.area.size().y > 1.5F * pixelsPerUnit &&
           it.area.gapTo(hero) < -margin;
  });
  if (!crowded) return;
  std::ranges::stable_sort(hero_, {}, &std::pair<Depth, Scene::Stamp>::first);
  for (const auto& [depth, art] : hero_) addRim(scene, foremost, art, reading_.edge, 2);
  for (const auto& [depth, art] : hero_) addRim(scene, foremost, art, reading_.heroRim);
  for (const auto& [depth, art] : hero_) addArt(scene, roles_.hero(), foremost, art);
}

} // namespace kata::display
