#include "world/sprites.hpp"

#include "world/frames.hpp"

#include <kata/events/rooms.hpp>

namespace kata::display {

Sprites::Sprites(Bus& bus, const Motion& motion, Color shadow)
    : bus_(bus), motion_(motion), shadow_(shadow) {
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
  const Retained<Sprite> sprites = bus_.all<Sprite>();
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    Playing& animation = playing(sprites[i], sprites.publisher(i));
    animation.staged = frame_;
    stage(sprites[i], motion_.frameTime() - animation.began, scene, images, view);
  }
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
  const auto flash = flashes_.find(sprite.entity);
  const auto add = [&](Layer layer, Color tint) {
    const Depth depth = depthOf(layer, anchor.y + sprite.y, sprite.depth);
    const Scene::Stamp art{&picture, pose, tint, sprite.luminous ? Paint::LUMINOUS : Paint::LIT};
    if (flash != flashes_.end())
      addFlashing(scene, depth, art, flash->second);
    else
      scene.add(depth, art);
  };
  add(sprite.layer, sprite.tint);
  // Where nothing hides the sprite, this faint copy falls on its own pixels and changes none.
  if (sprite.showsThrough > 0) add(Layer::AIR, sprite.tint.faded(sprite.showsThrough));
}

void Sprites::addFlashing(Scene& scene, Depth depth, const Scene::Stamp& art,
                          const Flash& flash) const {
  const Color color = flash.asked.color.faded(static_cast<float>(art.color.a) / 255);
  if (!mayFlash_)
    for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
      Pose beside = art.pose;
      beside.at += side;
      scene.add(depth, {art.picture, beside, color, Paint::SILHOUETTE});
    }
  scene.add(depth, art);
  const float spent = motion_.ageOf(flash.began) / flash.asked.seconds;
  if (mayFlash_)
    scene.add(depth, {art.picture, art.pose, color.faded(1 - spent * spent), Paint::SILHOUETTE});
}

} // namespace kata::display
