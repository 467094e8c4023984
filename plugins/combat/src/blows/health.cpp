#include "blows/health.hpp"

#include <utility>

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

Health::Health(Context& game, const Senses& senses)
    : bus_(game.bus), senses_(senses), kills_(game) {
  game.memory.transient("vitals", vitals_);
}

void Health::enlist(const Fighter& fighter) {
  if (!bus_.exists(fighter.entity) || !isPositive(fighter.health)) return;
  const float most = maximumOf(fighter.entity, fighter.health);
  if (!vitals_.emplace(fighter.entity, Vitals{most, most, fighter.health}).second) return;
  bus_.retain(UpdateMaxHealth{fighter.entity, most});
  bus_.retain(UpdateHealth{fighter.entity, most});
}

/// No modifier kills.
float Health::maximumOf(Entity entity, float base) const {
  return std::max(senses_.value(entity, Stat::MAX_HEALTH, base), std::min(base, 1.0F));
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

float Health::wound(Entity entity, float amount) {
  const float before = vitals_.at(entity).health;
  change(entity, before - amount);
  return dead(entity) ? before : amount;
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
  Vitals& vitals = found->second;
  vitals.base = maxHealth;
  vitals.maxHealth = maximumOf(entity, maxHealth);
  change(entity, vitals.health);
  bus_.retain(UpdateMaxHealth{entity, vitals.maxHealth});
}

void Health::modify(Entity entity) {
  const auto found = vitals_.find(entity);
  if (found == vitals_.end()) return;
  Vitals& vitals = found->second;
  const float most = maximumOf(entity, vitals.base);
  const float gain = most - std::exchange(vitals.maxHealth, most);
  if (gain == 0) return;
  const float owed = gain > 0 ? gain - std::min(gain, vitals.lent) : 0;
  const float health = vitals.health > 0 ? std::min(vitals.health + owed, most) : 0;
  vitals.lent = std::clamp(vitals.lent - gain + (health - vitals.health), 0.0F, 1e30F);
  bus_.retain(UpdateMaxHealth{entity, most});
  change(entity, health);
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
  if (vitals.health > 0 && health < rounding) kills_.count(entity);
  vitals.health = health < rounding ? 0 : std::min(health, vitals.maxHealth);
  bus_.retain(UpdateHealth{entity, vitals.health});
}

} // namespace kata::combat
