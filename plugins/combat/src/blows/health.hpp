#pragma once

#include "blows/kills.hpp"

#include <kata/context.hpp>
#include <kata/events/combat.hpp>
#include <kata/senses.hpp>

namespace kata::combat {

struct Vitals {
  float health = 0;
  float maxHealth = 0;
  float base = 0; ///< the maximum before modifiers
  float lent = 0; ///< health that came with a modifier, and was kept when that went
};
KATA_STRUCT(Vitals, (health, maxHealth, base, lent));

/// Everyone's health. It is kept here, and not read back from the bus, so that the blows of one
/// round add up.
class Health {
public:
  Health(Context& game, const Senses& senses);

  void enlist(const Fighter& fighter);
  void forget(Entity entity) { vitals_.erase(entity); }

  bool alive(Entity entity) const;
  bool dead(Entity entity) const;
  bool vulnerable(Entity entity) const;

  /// Returns the health lost.
  float wound(Entity entity, float amount);
  /// Returns the health gained.
  float heal(const Heal& request);
  void set(Entity entity, float health);
  void setMaximum(Entity entity, float maxHealth);

  /// A MAX_HEALTH modifier has come, changed or gone. What the maximum gains the health gains too,
  /// but for what is `lent`, so that losing and regaining a modifier heals nothing.
  void modify(Entity entity);
  /// Takes over a value that another plugin has retained.
  void adopt(const UpdateHealth& theirs);
  void adopt(const UpdateMaxHealth& theirs);

private:
  void change(Entity entity, float health);
  float maximumOf(Entity entity, float base) const;

  Bus& bus_;
  const Senses& senses_;
  std::map<Entity, Vitals> vitals_;
  Kills kills_;
};

} // namespace kata::combat
