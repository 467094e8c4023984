#include "health.hpp"

#include <kata/events/physics.hpp>

namespace kata::combat {
namespace {

bool isPositive(float value) {
  return std::isfinite(value) && value > 0;
}

/// Retains a value as the newest, even if it is what this plugin held already.
template <State S>
void insist(Bus& bus, const S& value) {
  bus.withdraw<S>(value.entity);
  bus.retain(value);
}

} // namespace

Health::Health(Context& game, const Senses& senses, const OfferedOption& difficulty)
    : bus_(game.bus), senses_(senses), difficulty_(difficulty) {
  game.memory.transient("vitals", vitals_);
}

void Health::enlist(const Fighter& fighter) {
  if (!bus_.exists(fighter.entity) || !isPositive(fighter.health)) return;
  if (!vitals_.emplace(fighter.entity, Vitals{fighter.health, fighter.health}).second) return;
  bus_.retain(UpdateMaxHealth{fighter.entity, fighter.health});
  bus_.retain(UpdateHealth{fighter.entity, fighter.health});
}

bool Health::alive(Entity entity) const {
  const auto found = vitals_.find(entity);
  return found != vitals_.end() && found->second.health > 0 && bus_.get<Fighter>(entity);
}

bool Health::dead(Entity entity) const {
  const auto found = vitals_.find(entity);
  return found != vitals_.end() && found->second.health <= 0;
}

bool Health::vulnerable(Entity entity) const {
  return alive(entity) && bus_.all<Invulnerable>(entity).empty();
}

void Health::damage(const DealDamage& blow) {
  if (!vulnerable(blow.target) || !std::isfinite(blow.amount) || blow.amount < 0) return;
  if (blow.push != Vec2{} && isFinite(blow.push))
    bus_.publish(PushEntity{blow.target, blow.push.x, blow.push.y});

  const float dealt = blow.source ? senses_.factor(blow.source, Stat::DAMAGE_DEALT) : 1;
  const float taken = senses_.factor(blow.target, Stat::DAMAGE_TAKEN) *
                      (blow.target == senses_.player() ? difficulty_.chosen().value : 1);
  const float amount = std::min(blow.amount * dealt * taken, std::numeric_limits<float>::max());
  if (amount > 0) {
    change(blow.target, vitals_.at(blow.target).health - amount);
    bus_.publish(DamageTaken{blow.target, amount, blow.source, blow.interrupts});
  }
  if (dead(blow.target))
    bus_.publish(EntityDied{blow.target, blow.source});
  else if (blow.effect != Effect::NONE)
    bus_.publish(ApplyEffect{.target = blow.target, .effect = blow.effect, .source = blow.source});
}

float Health::heal(const Heal& request) {
  if (!alive(request.target) || !isPositive(request.amount)) return 0;
  const float before = vitals_.at(request.target).health;
  change(request.target, before + request.amount);
  return vitals_.at(request.target).health - before;
}

void Health::set(Entity entity, float health) {
  if (!alive(entity) || !std::isfinite(health)) return;
  change(entity, health);
  if (dead(entity)) bus_.publish(EntityDied{entity});
}

void Health::setMaximum(Entity entity, float maxHealth) {
  const auto found = vitals_.find(entity);
  if (found == vitals_.end() || !isPositive(maxHealth)) return;
  found->second.maxHealth = maxHealth;
  change(entity, found->second.health);
  bus_.retain(UpdateMaxHealth{entity, maxHealth});
}

void Health::adopt(const UpdateHealth& theirs) {
  if (!vitals_.contains(theirs.entity)) return;
  set(theirs.entity, theirs.health);
  const float ours = vitals_.at(theirs.entity).health;
  if (ours != theirs.health) insist(bus_, UpdateHealth{theirs.entity, ours});
}

void Health::adopt(const UpdateMaxHealth& theirs) {
  if (!vitals_.contains(theirs.entity)) return;
  setMaximum(theirs.entity, theirs.maxHealth);
  const float ours = vitals_.at(theirs.entity).maxHealth;
  if (ours != theirs.maxHealth) insist(bus_, UpdateMaxHealth{theirs.entity, ours});
}

void Health::change(Entity entity, float health) {
  Vitals& vitals = vitals_.at(entity);
  // Ten blows of a tenth must kill, though their sum in floats falls a hair short.
  constexpr float rounding = 1e-4F;
  vitals.health = health < rounding ? 0 : std::min(health, vitals.maxHealth);
  bus_.retain(UpdateHealth{entity, vitals.health});
}

} // namespace kata::combat
