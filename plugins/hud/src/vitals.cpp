#include "vitals.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::hud {
namespace {

constexpr int iconSize = 12;
constexpr Rect heart{margin, margin, 13, 13};
constexpr Rect frame{margin + heart.width + 3, margin, 124, 13};
constexpr int frameBorder = 2;
constexpr Ticks throb = 20;

/// `items` keeps its purse under the right end of the bar.
constexpr int purseLeft = 100;
constexpr int purseRight = 152;
constexpr int lastIcon = 300;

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
  bus_.onFirst<Settle>([this](const Settle& e) { worldTime_ = e.now; });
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
  const Rect plate{frame.right(), frame.y, textWidth(numbers, TextSize::NORMAL) + 8, frame.height};
  canvas.box(plate, colors_.plate, 12, "healthPlate");
  canvas.put(ScreenText{.tag = "health",
                        .text = numbers,
                        .x = plate.x + 4,
                        .y = frame.y - 1,
                        .size = TextSize::NORMAL,
                        .color = alarmed ? colors_.alarm : colors_.text,
                        .order = 13});
}

/// Each with its stacks beside it, and under it the time that it has left.
void Vitals::paintEffects(Canvas& canvas, Entity player) const {
  Rect place{frame.x, frame.y + frame.height + 3, iconSize, iconSize};
  for (const StatusEffect& status : bus_.all<StatusEffect>(player)) {
    if (!status.image) continue;
    const std::string stacks = status.stacks > 1 ? std::to_string(status.stacks) : "";
    const int width = iconSize + (stacks.empty() ? 0 : textWidth(stacks, TextSize::SMALL) + 1);
    if (place.x < purseRight && place.x + width > purseLeft) place.x = purseRight;
    if (place.x > lastIcon) return;
    const std::string tag = "status." + status.tag.str();
    canvas.put(ScreenImage{.tag = tag,
                           .image = status.image,
                           .animation = status.icon,
                           .x = place.x,
                           .y = place.y,
                           .width = iconSize,
                           .height = iconSize,
                           .tint = status.tint,
                           .order = 10});
    if (!stacks.empty())
      canvas.put(ScreenText{.tag = tag,
                            .text = stacks,
                            .x = place.right() + 1,
                            .y = place.y,
                            .size = TextSize::SMALL,
                            .color = colors_.text,
                            .order = 10});
    if (status.time.running(worldTime_))
      canvas.box(filled({place.x, place.y + iconSize + 1, iconSize, 1},
                        1 - std::clamp(status.time.progress(worldTime_), 0.0F, 1.0F)),
                 colors_.text, 10, tag);
    place.x += width + 3;
  }
}

} // namespace kata::hud
