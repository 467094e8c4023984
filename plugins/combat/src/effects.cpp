#include "effects.hpp"

#include "feedback.hpp"

#include <kata/events/drawing.hpp>

namespace kata::combat {
namespace {

Name tagOf(Effect effect) {
  switch (effect) {
    case Effect::BURN: return "burn";
    case Effect::SLOW: return "slow";
    case Effect::FREEZE: return "freeze";
    default: return {};
  }
}

/// Others choose the tags of timed modifiers, and may well choose `slow`.
Name modifierTag(Name effectTag) {
  return "effect." + effectTag.str();
}

} // namespace

Effects::Effects(Context& game, const Settings& settings, const Health& health)
    : bus_(game.bus), settings_(settings), health_(health) {
  game.memory.transient("now", now_);
  game.memory.transient("afflicted", afflicted_);
}

const EffectSettings& Effects::settingsOf(Effect effect) const {
  if (effect == Effect::BURN) return settings_.burn;
  return effect == Effect::SLOW ? settings_.slow : settings_.freeze;
}

void Effects::apply(const ApplyEffect& request) {
  const Name tag = tagOf(request.effect);
  if (!tag || !health_.alive(request.target)) return;
  if (!std::isfinite(request.seconds) || request.seconds < 0) return;
  const EffectSettings& effect = settingsOf(request.effect);

  // A refresh keeps the rhythm: restarting it would let a stream of fire do no harm at all.
  const Ailment fresh{.effect = request.effect, .nextHurt = now_ + toTicks(effect.interval)};
  const auto [entry, begins] = afflicted_[request.target].ailments.emplace(tag, fresh);
  if (begins) playSound(bus_, effect.sound, request.target);
  Ailment& ailment = entry->second;
  const float seconds = request.seconds > 0 ? request.seconds : effect.seconds;
  ailment.until = std::max(ailment.until, now_ + toTicks(seconds));
  ailment.source = request.source;
  show(request.target, tag, request.effect);
}

void Effects::apply(const ApplyModifier& request) {
  if (!bus_.exists(request.target) || health_.dead(request.target)) return;
  if (!isFinite({request.factor, request.seconds}) || request.factor < 0) return;
  afflicted_[request.target].modifiersUntil[request.tag] = now_ + toTicks(request.seconds);
  bus_.retain(Modifier{request.target, request.tag, request.stat, request.factor});
}

void Effects::show(Entity entity, Name tag, Effect effect) {
  const EffectSettings& look = settingsOf(effect);
  bus_.retain(StatusEffect{entity, tag, effect});
  if (look.speedFactor != 1)
    bus_.retain(Modifier{entity, modifierTag(tag), Stat::MOVE_SPEED, look.speedFactor});
  bus_.retain(Sprite{.entity = entity,
                     .tag = tag,
                     .image = settings_.image,
                     .animation = look.animation,
                     .lift = look.lift,
                     .luminous = true,
                     .depth = 0.1F});
  if (look.glow.a > 0)
    bus_.retain(Light{.entity = entity, .tag = tag, .radius = look.glowRadius, .color = look.glow});
}

void Effects::lift(Entity entity, Name tag) {
  bus_.withdraw<StatusEffect>(entity, tag);
  bus_.withdraw<Modifier>(entity, modifierTag(tag));
  bus_.withdraw<Sprite>(entity, tag);
  bus_.withdraw<Light>(entity, tag);
}

void Effects::tick() {
  ++now_;
  for (auto& [entity, afflictions] : afflicted_) tick(entity, afflictions);
  std::erase_if(afflicted_, [](const auto& entry) {
    return entry.second.ailments.empty() && entry.second.modifiersUntil.empty();
  });
}

void Effects::tick(Entity entity, Afflictions& afflictions) {
  for (auto& [tag, ailment] : afflictions.ailments) {
    const EffectSettings& effect = settingsOf(ailment.effect);
    if (effect.damage > 0 && now_ >= ailment.nextHurt) {
      bus_.publish(DealDamage{entity, effect.damage, ailment.source});
      ailment.nextHurt = now_ + toTicks(effect.interval);
    }
    if (now_ >= ailment.until) lift(entity, tag);
  }
  for (const auto& [tag, until] : afflictions.modifiersUntil)
    if (now_ >= until) bus_.withdraw<Modifier>(entity, tag);
  std::erase_if(afflictions.ailments,
                [&](const auto& entry) { return now_ >= entry.second.until; });
  std::erase_if(afflictions.modifiersUntil,
                [&](const auto& entry) { return now_ >= entry.second; });
}

void Effects::end(Entity entity) {
  const auto ended = afflicted_.extract(entity);
  if (!ended) return;
  for (const auto& [tag, ailment] : ended.mapped().ailments) lift(entity, tag);
  for (const auto& [tag, until] : ended.mapped().modifiersUntil)
    bus_.withdraw<Modifier>(entity, tag);
}

void Effects::endAll() {
  while (!afflicted_.empty()) end(afflicted_.begin()->first);
}

} // namespace kata::combat
