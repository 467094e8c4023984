#include "wound_bars.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>

namespace kata::hud {
namespace {

const Name backTag = "woundBack";
const Name barTag = "wound";

constexpr float pixel = 1.0F / pixelsPerUnit;

} // namespace

WoundBars::WoundBars(Context& game, const WoundBarSettings& settings)
    : bus_(game.bus), settings_(settings) {
  game.memory.transient("woundBarsVisible", visible_);
  bus_.publishes<Shape>();
  bus_.reads<Fighter, Player>();
  bus_.on<UpdateHealth>([this](const UpdateHealth& e) { update(e.entity); });
  bus_.on<UpdateMaxHealth>([this](const UpdateMaxHealth& e) { update(e.entity); });
  bus_.on<BossBar>([this](const BossBar& e) { update(e.entity); });
  bus_.onWithdrawn<BossBar>([this](const BossBar& e) { update(e.entity); });
  bus_.onWithdrawn<UpdateHealth>([this](const UpdateHealth& e) { update(e.entity); });
}

void WoundBars::setVisible(bool visible) {
  if (visible_ == (visible && settings_.shown)) return;
  visible_ = !visible_;
  for (const UpdateHealth& health : bus_.all<UpdateHealth>()) update(health.entity);
}

void WoundBars::update(Entity entity) {
  const auto* fighter = bus_.get<Fighter>(entity);
  const auto* health = bus_.get<UpdateHealth>(entity);
  const auto* most = bus_.get<UpdateMaxHealth>(entity);
  const bool hurt = health && most && health->health > 0 && health->health < most->maxHealth;
  if (!visible_ || !fighter || !hurt || bus_.get<Player>(entity) || bus_.get<BossBar>(entity)) {
    bus_.withdraw<Shape>(entity, backTag);
    bus_.withdraw<Shape>(entity, barTag);
    return;
  }
  // On the floor at its feet: nothing tells how tall its art is, and there the bar hides nobody.
  const float length = 2 * fighter->radius + 2 * pixel;
  Shape bar{.entity = entity,
            .tag = backTag,
            .form = Form::LANE,
            .x = -length / 2 - pixel,
            .y = -fighter->radius - 4 * pixel,
            .length = length + 2 * pixel,
            .width = settings_.thickness + 2 * pixel,
            .fill = settings_.background,
            .layer = Layer::FLOOR};
  bus_.retain(bar);
  bar.tag = barTag;
  bar.x += pixel;
  bar.length = std::max(length * health->health / most->maxHealth, pixel);
  bar.width = settings_.thickness;
  bar.fill = settings_.color;
  bus_.retain(bar);
}

} // namespace kata::hud
