#include "looks.hpp"

#include <kata/atlas.hpp>
#include <kata/events/drawing.hpp>
#include <kata/format.hpp>

namespace kata::traps {
namespace {

constexpr float flameLift = 0.15F;
constexpr float warningFps = 14;
constexpr float snapSeconds = 0.1F;
constexpr float sinkSeconds = 0.2F;

int flameCount(const Trap& trap) {
  return trap.kind == Kind::FLAME_JET ? std::max(1, static_cast<int>(std::round(trap.length))) : 0;
}

Name flameTag(int index) {
  return fmt::format("flame{}", index);
}

void showSpikes(Bus& bus, const Settings& settings, Entity entity, const Trap& trap) {
  Sprite sprite{.entity = entity, .image = settings.image, .layer = Layer::FLOOR};
  if (trap.stage == Stage::WARNING) {
    sprite.animation = "spikes_warning";
    sprite.fps = warningFps;
    sprite.luminous = true;
  } else if (trap.stage == Stage::STRIKE) {
    sprite.animation = "spikes_strike";
    sprite.seconds = snapSeconds;
    sprite.luminous = true;
  } else if (trap.fresh) {
    sprite.animation = "spikes";
  } else {
    sprite.animation = "spikes_sink";
    sprite.seconds = sinkSeconds;
  }
  bus.retain(sprite);
}

void showMouth(Bus& bus, const Settings& settings, Entity entity, const Trap& trap) {
  const bool awake = trap.stage != Stage::REST;
  const bool overFlames = trap.stage == Stage::STRIKE && trap.direction != Direction::SOUTH;
  const char* view = trap.direction == Direction::SOUTH   ? "front"
                     : trap.direction == Direction::NORTH ? "back"
                                                          : "side";
  const Vec2 offset = trap.mouth() - trap.at;
  bus.retain(
      Sprite{.entity = entity,
             .image = settings.image,
             .animation = fmt::format("{}_{}{}", trap.kind == Kind::FLAME_JET ? "jet" : "bow", view,
                                      awake ? "_awake" : ""),
             .fps = warningFps,
             .x = offset.x,
             .y = offset.y,
             .flip = trap.direction == Direction::WEST,
             .luminous = awake,
             .layer = overFlames ? Layer::AIR : Layer::STANDING,
             .depth = overFlames ? 1.0F : 0.0F});
}

void showWarning(Bus& bus, const Settings& settings, Entity entity, const Trap& trap) {
  const KindSettings& kind = settings.of(trap.kind);
  const Vec2 offset = trap.mouth() - trap.at;
  bus.retain(Shape{.entity = entity,
                   .form = Form::LANE,
                   .x = offset.x,
                   .y = offset.y,
                   .angle = angleOf(trap.way()),
                   .length = trap.length,
                   .width = kind.width,
                   .fill = settings.warningFill,
                   .outline = settings.warningOutline,
                   .progress = trap.progress(kind),
                   // On the floor, the spikes' own plate would hide it.
                   .layer = trap.kind == Kind::SPIKES ? Layer::STANDING : Layer::FLOOR});
}

void showFlames(Bus& bus, const Settings& settings, Entity entity, const Trap& trap) {
  const int count = flameCount(trap);
  for (int i = 0; i < count; ++i) {
    const Vec2 offset = trap.way() * static_cast<float>(i);
    const char* root = count == 1 ? "flame_short" : "flame_root";
    const char* rest = i == count - 1 ? "flame_tip" : "flame";
    bus.retain(Sprite{.entity = entity,
                      .tag = flameTag(i),
                      .image = settings.image,
                      .animation = i == 0 ? root : rest,
                      .fps = 20,
                      .x = offset.x,
                      .y = offset.y,
                      .lift = flameLift,
                      .angle = angleOf(trap.way()),
                      .luminous = true,
                      .layer = Layer::AIR});
  }
  const Vec2 middle = trap.way() * ((trap.length - 1) / 2);
  bus.retain(Light{.entity = entity,
                   .x = middle.x,
                   .y = middle.y,
                   .radius = trap.length / 2 + 2,
                   .color = settings.fireGlow,
                   .flicker = 0.4F});
}

} // namespace

void declareLooks(Bus& bus) {
  bus.publishes<Sprite, Shape, Light>();
}

void checkArt(Context& game, const Settings& settings) {
  Images images(game);
  const Node where = game.settingsNode().at("image");
  const std::string image = settings.image.str();
  if (!images.checkAll(where, settings.image,
                       {"spikes", "spikes_warning", "spikes_strike", "spikes_sink", "flame",
                        "flame_root", "flame_tip", "flame_short", "dart", "dart_impact"}))
    return;
  for (const char* mouth : {"jet", "bow"})
    for (const char* view : {"front", "side", "back"})
      for (const char* state : {"", "_awake"})
        images.check(where, image, fmt::format("{}_{}{}", mouth, view, state));
}

void showTrap(Bus& bus, const Settings& settings, Entity entity, const Trap& trap) {
  if (trap.stage == Stage::WARNING) showWarning(bus, settings, entity, trap);
  if (trap.age > 0) return; // the rest changes only with the stage
  if (trap.kind == Kind::SPIKES) return showSpikes(bus, settings, entity, trap);
  showMouth(bus, settings, entity, trap);
  if (trap.kind == Kind::FLAME_JET && trap.stage == Stage::STRIKE)
    showFlames(bus, settings, entity, trap);
}

void clearStage(Bus& bus, Entity entity, const Trap& trap) {
  bus.withdraw<Shape>(entity);
  bus.withdraw<Light>(entity);
  for (int i = 0; i < flameCount(trap); ++i) bus.withdraw<Sprite>(entity, flameTag(i));
}

} // namespace kata::traps
