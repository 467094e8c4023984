#include "vitals.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>

#include <fmt/core.h>

namespace kata::hud {
namespace {

constexpr int iconSize = 12;
constexpr Rect heart{margin, margin, 13, 13};
constexpr Rect frame{margin + heart.width + 3, margin, 124, 13};
constexpr int frameBorder = 2;
constexpr Ticks throb = 20;

constexpr std::array<std::pair<Effect, const char*>, 3> effectIcons{
    {{Effect::BURN, "burn"}, {Effect::SLOW, "slow"}, {Effect::FREEZE, "freeze"}}};

} // namespace

void Trail::follow(float share, Ticks now, const HealthSettings& settings) {
  if (share < health) lingering.start(now, settings.trailDelay);
  health = share;
  if (lingering.done(now)) end -= settings.trailSpeed * tickSeconds;
  end = std::max(end, health);
}

Vitals::Vitals(Context& game, const Colors& colors, const HealthSettings& settings)
    : bus_(game.bus), colors_(colors), settings_(settings) {
  bus_.reads<Player, UpdateHealth, UpdateMaxHealth, StatusEffect>();
  game.memory.transient("trail", trail_);
}

void Vitals::paint(Canvas& canvas, Ticks now) {
  const auto* player = bus_.all<Player>().first();
  if (!player) return;
  const auto* health = bus_.get<UpdateHealth>(player->entity);
  const auto* most = bus_.get<UpdateMaxHealth>(player->entity);
  if (!health || !most) return;
  const float share = health->health / most->maxHealth;
  if (!std::isfinite(share)) return;

  if (trail_.of != player->entity) trail_ = {.of = player->entity};
  trail_.follow(std::clamp(share, 0.0F, 1.0F), now, settings_);
  paintBar(canvas, health->health, most->maxHealth, now);
  paintEffects(canvas, player->entity);
}

void Vitals::paintBar(Canvas& canvas, float health, float maxHealth, Ticks now) const {
  const bool alive = health > 0;
  const bool alarmed = alive && trail_.health <= settings_.lowShare && now / throb % 2 == 0;
  canvas.art(alive ? "heart" : "skull", heart, 10, "heart");
  canvas.art("bar_frame", frame, 10, "healthFrame");
  if (trail_.end > trail_.health)
    canvas.art("bar_trail", filled(frame.inset(frameBorder), trail_.end), 11, "healthTrail");
  canvas.art("bar_health", filled(frame.inset(frameBorder), trail_.health), 12, "healthBar");
  const std::string numbers = fmt::format("{:.0f}/{:.0f}", std::ceil(health), std::ceil(maxHealth));
  canvas.put(ScreenText{.tag = "health",
                        .text = numbers,
                        .x = frame.x + frame.width + 5,
                        .y = frame.y,
                        .size = TextSize::SMALL,
                        .color = alarmed ? colors_.alarm : colors_.text,
                        .order = 13});
}

void Vitals::paintEffects(Canvas& canvas, Entity player) const {
  const auto active = bus_.all<StatusEffect>(player);
  Rect place{frame.x, frame.y + frame.height + 3, iconSize, iconSize};
  for (const auto& [effect, icon] : effectIcons) {
    if (std::ranges::find(active, effect, &StatusEffect::effect) == active.end()) continue;
    canvas.art(icon, place, 10, icon);
    place.x += iconSize + 2;
  }
}

} // namespace kata::hud
