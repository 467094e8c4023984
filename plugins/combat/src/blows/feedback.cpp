#include "blows/feedback.hpp"

#include <kata/events/flourishes.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/words.hpp>

namespace kata::combat {
namespace {

/// Anything that changed health shows as at least 1.
std::string wholeNumber(float amount) {
  return fmt::format("{:.0f}", std::clamp(std::round(amount), 1.0F, 99999.0F));
}

} // namespace

void playSound(Bus& bus, Name sound, Entity source) {
  if (sound) bus.publish(PlaySound{sound, source});
}

void showHit(Bus& bus, const Senses& senses, const Settings& settings, const DamageTaken& blow) {
  const auto at = senses.position(blow.entity);
  if (!at) return;
  const HitSettings& look = settings.hits;
  const bool player = blow.entity == senses.player();
  const Vec2 away = *at - senses.position(blow.source).value_or(*at);

  playSound(bus,
            blow.critical     ? look.criticalSound
            : blow.interrupts ? look.heavySound
                              : look.sound,
            blow.entity);
  bus.publish(FlashEntity{blow.entity, player ? look.playerColor : look.flash, look.flashTime});
  bus.publish(PlayAnimation{.image = settings.image,
                            .animation = blow.critical ? look.criticalAnimation : look.animation,
                            .x = at->x,
                            .y = at->y,
                            .seconds = look.seconds,
                            .lift = look.lift});
  bus.publish(EmitParticles{.x = at->x,
                            .y = at->y + look.lift,
                            .color = player ? look.playerColor : look.sparkColor,
                            .count = look.sparks,
                            .speed = look.sparkSpeed,
                            .angle = angleOf(away),
                            .arc = away == Vec2{} ? 360 : look.sparkArc});
  if (!look.numbers) return;
  const Color dealt = blow.critical     ? look.criticalColor
                      : blow.interrupts ? look.heavyColor
                                        : look.numberColor;
  const std::string number = wholeNumber(blow.amount);
  bus.publish(FloatText{at->x, at->y + look.numberLift,
                        blow.critical ? fill(look.criticalText, {{"amount", number}}) : number,
                        player ? look.playerColor : dealt});
}

void showBlock(Bus& bus, const Senses& senses, const Settings& settings, const DealDamage& blow) {
  const auto at = senses.position(blow.target);
  if (!at) return;
  const HitSettings& look = settings.hits;
  const Vec2 toward = normalized(senses.position(blow.source).value_or(*at) - *at, {1, 0});
  playSound(bus, look.blockSound, blow.target);
  bus.publish(PlayAnimation{.image = settings.image,
                            .animation = look.blockAnimation,
                            .x = at->x + toward.x * look.lift,
                            .y = at->y + toward.y * look.lift,
                            .seconds = look.seconds,
                            .lift = look.lift,
                            .angle = angleOf(toward)});
}

void showHealing(Bus& bus, const Senses& senses, const Settings& settings, Entity entity,
                 float amount) {
  const auto at = senses.position(entity);
  if (!at || amount <= 0) return;
  const HitSettings& look = settings.hits;
  playSound(bus, look.healSound, entity);
  bus.publish(FlashEntity{entity, look.healColor, look.flashTime});
  if (look.numbers)
    bus.publish(
        FloatText{at->x, at->y + look.numberLift, "+" + wholeNumber(amount), look.healColor});
}

} // namespace kata::combat
