#include "demon_look.hpp"

#include <kata/events/camera.hpp>

namespace kata::bosses {
namespace {

using enum DemonState;

constexpr float fallSpeed = 12;
/// About what its art covers, from its feet.
constexpr Vec2 bulk{1.1F, 2.8F};
constexpr float cameraLift = 0.6F;

struct Pose {
  Name animation;
  std::optional<float> progress; ///< nothing for a loop
};

/// An animation with a climax reaches it at its middle frame; `jump` leaves the floor at a quarter.
Pose poseOf(const DemonMind& mind, float progress) {
  const float halves = (progress + (mind.phase == Phase::CLOSING ? 1.0F : 0.0F)) / 2;
  switch (mind.state) {
    case TRANSFORM: return {"transform", halves};
    case SMASH: return {"smash", progress};
    case BREATH: return {"breath", halves};
    case CLEAVE: return {"cleave", halves};
    case TAKE_HIT: return {"take_hit", progress};
    case CAST: return {"cast", progress};
    case WALK: return {"walk", {}};
    case DEATH: return {"death", halves};
    case IDLE: break;
  }
  if (!mind.jumping()) return {"idle", {}};
  return {"jump", mind.phase == Phase::CROUCH ? progress / 4 : (1 + 3 * progress) / 4};
}

/// From 0 while it is slime to 1 when it has its whole shape.
float presenceOf(const DemonMind& mind, float progress) {
  if (mind.state == TRANSFORM && mind.phase == Phase::OPENING) return progress;
  return mind.state == DEATH && mind.phase == Phase::CLOSING ? 1 - progress : 1;
}

} // namespace

DemonLook::DemonLook(Context& game, const Senses& senses, Name effects)
    : bus_(game.bus), senses_(senses), effects_(effects), images_(game) {
  bus_.publishes<Sprite, Shape, Light, CameraFocus>();
}

void DemonLook::show(Demon& demon, const DemonSettings& settings) {
  settings_ = &settings;
  showBody(demon);
  showRunes(demon);
  showLight(demon);
  showWarnings(demon);
  turnView(demon);
}

void DemonLook::turnView(const Demon& demon) {
  const DemonLookSettings& look = settings_->look;
  if (demon.mind.state == TRANSFORM || demon.mind.state == DEATH)
    return bus_.retain(CameraFocus{.entity = demon.entity,
                                   .y = cameraLift,
                                   .priority = look.cameraPriority,
                                   .seconds = look.cameraTime});
  bus_.withdraw<CameraFocus>(demon.entity);
}

void DemonLook::showBody(Demon& demon) {
  const DemonMind& mind = demon.mind;
  const float progress = mind.progress(*settings_);
  demon.height = mind.phase == Phase::FLIGHT
                     ? settings_->jump.height * 4 * progress * (1 - progress)
                     : std::max(demon.height - fallSpeed * tickSeconds, 0.0F);

  const Pose pose = poseOf(mind, progress);
  const int count = frameCount(pose.animation);
  const int frame =
      pose.progress
          ? std::min(static_cast<int>(*pose.progress * static_cast<float>(count)), count - 1)
          : static_cast<int>(toSeconds(mind.now) * settings_->look.fps) % count;
  bus_.retain(Sprite{.entity = demon.entity,
                     .image = settings_->image,
                     .animation = pose.animation,
                     .fps = 0,
                     .frame = frame,
                     .lift = demon.height,
                     .flip = demon.facingLeft,
                     .tint = tintOf(demon),
                     .shadow = presenceOf(mind, progress) < 1 ? 0 : settings_->look.shadow});
}

Color DemonLook::tintOf(const Demon& demon) const {
  const Color tint =
      senses_.suffers(demon.entity, Effect::FREEZE) ? settings_->look.frozenTint : Color{};
  const auto player = senses_.position(senses_.player());
  if (!player || demon.mind.state == DEATH) return tint;
  const Vec2 offset = *player - demon.position;
  const bool hides = std::abs(offset.x) < bulk.x && offset.y > demon.height + 0.3F &&
                     offset.y < demon.height + bulk.y;
  return hides ? tint.faded(settings_->look.veil) : tint;
}

int DemonLook::frameCount(Name animation) {
  const Atlas* atlas = images_.atlas(settings_->image.str());
  if (!atlas) return 1;
  const auto found = atlas->animations.find(animation.text());
  return found == atlas->animations.end() ? 1 : static_cast<int>(found->second.size());
}

void DemonLook::showRunes(const Demon& demon) {
  const Name tag = "runes";
  if (!demon.mind.healing) return bus_.withdraw<Sprite>(demon.entity, tag);
  bus_.retain(Sprite{.entity = demon.entity,
                     .tag = tag,
                     .image = effects_,
                     .animation = tag,
                     .fps = settings_->look.fps,
                     .luminous = true,
                     .layer = Layer::FLOOR});
}

/// It flares at each climax.
void DemonLook::showLight(const Demon& demon) {
  const float progress = demon.mind.progress(*settings_);
  const float flare = demon.mind.phase == Phase::CLOSING ? 1 - progress : 0;
  const float size = (1 + presenceOf(demon.mind, progress)) / 2 + flare * flare;
  bus_.retain(Light{.entity = demon.entity,
                    .y = demon.height + 1,
                    .radius = settings_->look.lightRadius * size,
                    .color = settings_->look.light,
                    .flicker = 0.15F});
}

std::vector<Shape> DemonLook::warningsOf(const Demon& demon) const {
  const DemonMind& mind = demon.mind;
  const float progress = mind.progress(*settings_);
  const auto circle = [](Vec2 at, float radius, float grown) {
    return Shape{.x = at.x, .y = at.y, .radius = radius, .progress = grown};
  };
  if (mind.jumping()) {
    const JumpSettings& jump = settings_->jump;
    const float spent = mind.phase == Phase::CROUCH ? jump.windup * progress
                                                    : jump.windup + jump.flightTime * progress;
    return {
        circle(demon.landing, settings_->smash.radius, spent / (jump.windup + jump.flightTime))};
  }
  if (mind.phase != Phase::OPENING) return {};
  if (mind.state == CLEAVE) return {circle(demon.position, settings_->smash.radius, progress)};
  if (mind.state != BREATH) return {};

  std::vector<Shape> shapes;
  for (const Lane& lane : demon.lanes) {
    shapes.push_back({.form = Form::LANE,
                      .x = lane.from.x,
                      .y = lane.from.y,
                      .angle = lane.angle,
                      .length = lane.length,
                      .width = 2 * settings_->breath.radius,
                      .progress = progress});
    const Vec2 end = lane.from + fromAngle(lane.angle) * lane.length;
    if (demon.drawn.aoe) shapes.push_back(circle(end, settings_->breath.blastRadius, progress));
  }
  return shapes;
}

void DemonLook::showWarnings(Demon& demon) {
  const auto tagOf = [](int index) { return Name("warning" + std::to_string(index)); };
  int shown = 0;
  for (Shape shape : warningsOf(demon)) {
    shape.entity = demon.floor;
    shape.tag = tagOf(shown++);
    shape.fill = settings_->look.warningColor.faded(0.24F);
    shape.outline = settings_->look.warningColor.faded(0.9F);
    bus_.retain(shape);
  }
  for (int stale = shown; stale < demon.warnings; ++stale)
    bus_.withdraw<Shape>(demon.floor, tagOf(stale));
  demon.warnings = shown;
}

} // namespace kata::bosses
