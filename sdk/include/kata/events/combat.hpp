#pragma once
// Health and damage. Served by `combat`.

#include <kata/events/effects.hpp>
#include <kata/math.hpp>

namespace kata {

/// Gives an entity health and a hitbox. Blows and shots hit every faction but their own; the
/// shipped ones are `human` and `monster`.
struct Fighter {
  Entity entity;
  Name faction;
  float health = 1; ///< its first health and maximum
  float radius = 0.35F;
};
KATA_STATE(Fighter, "fighter", 1, (entity, faction, health, radius));

/// It stays, at 0, after death.
struct UpdateHealth {
  Entity entity;
  float health = 0;
};
KATA_STATE(UpdateHealth, "updateHealth", 1, (entity, health));

struct UpdateMaxHealth {
  Entity entity;
  float maxHealth = 0;
};
KATA_STATE(UpdateMaxHealth, "updateMaxHealth", 1, (entity, maxHealth));

/// While any is retained the entity takes no damage, and shots pass through it.
struct Invulnerable {
  Entity entity;
  Name tag;
};
KATA_STATE(Invulnerable, "invulnerable", 1, (entity, tag));

/// While any is retained nothing picks the entity as its target. It can still be hit.
struct Unseen {
  Entity entity;
  Name tag;
};
KATA_STATE(Unseen, "unseen", 1, (entity, tag));

/// Lets blows and shots strike a thing that is no fighter, such as an urn or a lever, at its
/// position. It stops no shot, and is none of a blow's `maxTargets`.
struct Strikable {
  Entity entity;
  float radius = 0.35F;
  Name faction; ///< if given, only this faction's blows strike it
};
KATA_STATE(Strikable, "strikable", 1, (entity, radius, faction));

/// Once for each blow or shot that touches something `strikable`. `amount` is before modifiers.
struct ThingStruck {
  Entity entity;
  Entity source;
  float amount = 0;
  Name damageType;
  Name via;
  Name weapon;
};
KATA_EVENT(ThingStruck, "thingStruck", 1, (entity, source, amount, damageType, via, weapon));

/// `amount` is before the source's DAMAGE_DEALT and the target's DAMAGE_TAKEN modifiers.
struct DealDamage {
  Entity target;
  float amount = 0;
  Entity source;
  Vec2 push; ///< as in `pushEntity`
  Effect effect = Effect::NONE;
  bool interrupts = false; ///< breaks an ordinary enemy's wind-up
  Name damageType;         ///< such as fire
  Name via;                ///< such as attack, heavyAttack, effect, trap or item
  Name weapon;
};
KATA_EVENT(DealDamage, "dealDamage", 1,
           (target, amount, source, push, effect, interrupts, damageType, via, weapon));
KATA_REQUEST(DealDamage);

/// Deals damage to the fighters in a circle, or in a slice of one. Nothing happens if the source
/// has died or gone.
struct HitArea {
  Entity source;
  Name faction; ///< spared
  float x = 0;
  float y = 0;
  float radius = 1;
  float angle = 0;
  float arc = 360; ///< the slice's whole width, around `angle`
  float amount = 0;
  float knockback = 0; ///< units, away from (x, y)
  Effect effect = Effect::NONE;
  bool interrupts = false;
  int maxTargets = 0;    ///< the nearest so many; 0 for all
  bool byCentre = false; ///< a target's centre must be inside, not just its hitbox
  bool throughWalls = false;
  bool onePart = false; ///< of a fighter and those attached to it, only the nearest is hit
  Name damageType;
  Name via;
  Name weapon;
  Entity except; ///< spared too, such as the victim from whom it leaps
};
KATA_EVENT(HitArea, "hitArea", 1,
           (source, faction, x, y, radius, angle, arc, amount, knockback, effect, interrupts,
            maxTargets, byCentre, throughWalls, onePart, damageType, via, weapon, except));
KATA_REQUEST(HitArea);

/// Never above the maximum, and not for the dead.
struct Heal {
  Entity target;
  float amount = 0;
};
KATA_EVENT(Heal, "heal", 1, (target, amount));
KATA_REQUEST(Heal);

/// Sets a living fighter's health, up to its maximum, with no blow. Zero kills.
struct SetHealth {
  Entity target;
  float health = 0;
};
KATA_EVENT(SetHealth, "setHealth", 1, (target, health));
KATA_REQUEST(SetHealth);

/// Sets the base of the maximum, which MAX_HEALTH modifiers then change. Health above it is lost.
struct SetMaxHealth {
  Entity target;
  float maxHealth = 1;
};
KATA_EVENT(SetMaxHealth, "setMaxHealth", 1, (target, maxHealth));
KATA_REQUEST(SetMaxHealth);

/// Damage has landed. `amount` is after modifiers.
struct DamageTaken {
  Entity entity;
  float amount = 0;
  Entity source;
  bool interrupts = false;
  Name damageType;
  Name via;
  Name weapon;
  float lost = 0; ///< the health really lost, which is less than `amount` on overkill
  bool killed = false;
  bool critical = false;
};
KATA_EVENT(DamageTaken, "damageTaken", 1,
           (entity, amount, source, interrupts, damageType, via, weapon, lost, killed, critical));

/// The modifier with this tag has stopped a blow, with its push and its status.
struct DamageBlocked {
  Entity entity;
  Entity source;
  Name tag;
};
KATA_EVENT(DamageBlocked, "damageBlocked", 1, (entity, source, tag));

/// While any is retained, `blowExplained` is published for each blow.
struct BlowsWatched {
  Name tag;
};
KATA_STATE(BlowsWatched, "blowsWatched", 1, (tag));

/// A blow's arithmetic, a line a step, for tools.
struct BlowExplained {
  Entity target;
  Entity source;
  List<Text> steps;
};
KATA_EVENT(BlowExplained, "blowExplained", 1, (target, source, steps));

/// Once, when health reaches zero. The entity stays until its owner removes it.
struct EntityDied {
  Entity entity;
  Entity killer;
};
KATA_EVENT(EntityDied, "entityDied", 1, (entity, killer));

} // namespace kata
