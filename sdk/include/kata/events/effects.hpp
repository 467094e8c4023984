#pragma once
// Status effects and modifiers. Served by `combat`.

#include <kata/time.hpp>

namespace kata {

/// A status. Content defines each, under effects/.
enum class Effect : KataName {
  NONE,
  BURN = nameId("burn"),
  SLOW = nameId("slow"),
  FREEZE = nameId("freeze")
};
KATA_OPEN_ENUM(Effect, "effects", (NONE, BURN, SLOW, FREEZE));

/// Applying it again adds stacks, up to its `maxStacks`, and does to its time what its `refresh`
/// says.
struct ApplyEffect {
  Entity target;
  Effect effect = Effect::NONE;
  float seconds = 0; ///< 0 for the effect's usual time
  Entity source;
  int stacks = 1;
};
KATA_EVENT(ApplyEffect, "applyEffect", 1, (target, effect, seconds, source, stacks));
KATA_REQUEST(ApplyEffect);

/// Ends that status, and all that are based on it.
struct RemoveEffect {
  Entity target;
  Effect effect = Effect::NONE;
};
KATA_EVENT(RemoveEffect, "removeEffect", 1, (target, effect));
KATA_REQUEST(RemoveEffect);

/// Retained while a status lasts. The owner of a frozen entity keeps it from acting.
struct StatusEffect {
  Entity entity;
  Name tag;                     ///< the status's id
  Effect effect = Effect::NONE; ///< the root of its chain of bases
  int stacks = 1;
  Timer time; ///< in world time; never started if it is permanent
  Name image; ///< holds its `icon`, which is drawn in `tint`
  Name icon;
  Color tint;
  List<Effect> bases; ///< the whole chain
  Text name;          ///< for the player
};
KATA_STATE(StatusEffect, "statusEffect", 1,
           (entity, tag, effect, stacks, time, image, icon, tint, bases, name));

/// While any is retained the entity has neither that status nor one that is based on it.
struct Immunity {
  Entity entity;
  Name tag;
  Effect effect = Effect::NONE;
};
KATA_STATE(Immunity, "immunity", 1, (entity, tag, effect));

/// One of an entity's numbers. The plugin that reads one lists it under `provides: {stats: [...]}`.
enum class Stat : KataName {
  MOVE_SPEED = nameId("move_speed"),
  DAMAGE_TAKEN = nameId("damage_taken"),
  DAMAGE_DEALT = nameId("damage_dealt"),
  MAX_HEALTH = nameId("max_health"),
  CRITICAL_CHANCE = nameId("critical_chance"),
  CRITICAL_DAMAGE = nameId("critical_damage"),
  ATTACK_SPEED = nameId("attack_speed"),
  REACH = nameId("reach"),
  PROJECTILE_COUNT = nameId("projectile_count"),
  PIERCING = nameId("piercing"),
  BOUNCES = nameId("bounces"),
  DASH_COUNT = nameId("dash_count"),
  DASH_COOLDOWN = nameId("dash_cooldown"),
  PICKUP_RANGE = nameId("pickup_range"),
  PRICES = nameId("prices")
};
KATA_OPEN_ENUM(Stat, "stats",
               (MOVE_SPEED, DAMAGE_TAKEN, DAMAGE_DEALT, MAX_HEALTH, CRITICAL_CHANCE,
                CRITICAL_DAMAGE, ATTACK_SPEED, REACH, PROJECTILE_COUNT, PIERCING, BOUNCES,
                DASH_COUNT, DASH_COOLDOWN, PICKUP_RANGE, PRICES));

/// Changes one of an entity's numbers for as long as anyone retains it: the number is its base plus
/// every `add`, times every `factor`. `chance`, `blocks`, `charges` and `arc` are for DAMAGE_DEALT
/// and DAMAGE_TAKEN alone.
struct Modifier {
  Entity entity;
  Name tag;
  Stat stat = Stat::MOVE_SPEED;
  float factor = 1;
  Name group; ///< of the modifiers of one stat in one named group, only the strongest counts
  float add = 0;
  float chance = 1;    ///< that it acts on a blow
  bool blocks = false; ///< the blow does nothing at all
  int charges = 0;     ///< if not 0, it acts on only so many blows, until it is retained anew
  Name damageType;     ///< if this or the next two are given, it is only for such blows
  Name via;
  Name weapon;
  float arc = 360; ///< and only for those that come from within this slice around `angle`
  float angle = 0;
};
KATA_STATE(Modifier, "modifier", 1,
           (entity, tag, stat, factor, group, add, chance, blocks, charges, damageType, via, weapon,
            arc, angle));

/// Asks `combat` to retain a modifier for a time. The same tag again replaces it, with its charges.
struct ApplyModifier {
  Entity target;
  Name tag;
  Stat stat = Stat::MOVE_SPEED;
  float factor = 1;
  float seconds = 1;
  float add = 0;
  float chance = 1;
  bool blocks = false;
  int charges = 0;
  Name damageType;
  Name via;
  Name weapon;
  Name group;
};
KATA_EVENT(ApplyModifier, "applyModifier", 1,
           (target, tag, stat, factor, seconds, add, chance, blocks, charges, damageType, via,
            weapon, group));
KATA_REQUEST(ApplyModifier);

} // namespace kata
