#pragma once

#include <kata/context.hpp>
#include <kata/events/combat.hpp>
#include <kata/options.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

struct Vitals {
  float health = 0;
  float maxHealth = 0;
};
KATA_STRUCT(Vitals, (health, maxHealth));

/// Everyone's health. It is kept here, and not read back from the bus, so that the blows of one
/// round add up.
class Health {
public:
  Health(Context& game, const Senses& senses, const OfferedOption& difficulty);

  void enlist(const Fighter& fighter);
  void forget(Entity entity) { vitals_.erase(entity); }

  bool alive(Entity entity) const;
  bool dead(Entity entity) const;
  bool vulnerable(Entity entity) const;

  void damage(const DealDamage& blow);
  /// Returns the health gained.
  float heal(const Heal& request);
  void set(Entity entity, float health);
  void setMaximum(Entity entity, float maxHealth);

  /// Takes over a value that another plugin has retained.
  void adopt(const UpdateHealth& theirs);
  void adopt(const UpdateMaxHealth& theirs);

private:
  void change(Entity entity, float health);

  Bus& bus_;
  const Senses& senses_;
  const OfferedOption& difficulty_;
  std::map<Entity, Vitals> vitals_;
};

} // namespace kata::combat
