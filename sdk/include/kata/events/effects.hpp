#pragma once
// Status effects and modifiers. Served by `combat`.

#include <kata/describe.hpp>

namespace kata {

enum class Effect { NONE, BURN, SLOW, FREEZE };
KATA_ENUM(Effect, (NONE, BURN, SLOW, FREEZE));

/// Applying an effect again refreshes it, and does not stack.
struct ApplyEffect {
  Entity target;
  Effect effect = Effect::NONE;
  float seconds = 0; ///< 0 for the effect's usual time
  Entity source;
};
KATA_EVENT(ApplyEffect, "applyEffect", 1, (target, effect, seconds, source));
KATA_REQUEST(ApplyEffect);

/// Retained while an effect lasts. The owner of a frozen entity keeps it from acting.
struct StatusEffect {
  Entity entity;
  Name tag; ///< burn, slow or freeze
  Effect effect = Effect::NONE;
};
KATA_STATE(StatusEffect, "statusEffect", 1, (entity, tag, effect));

enum class Stat { MOVE_SPEED, DAMAGE_TAKEN, DAMAGE_DEALT };
KATA_ENUM(Stat, (MOVE_SPEED, DAMAGE_TAKEN, DAMAGE_DEALT));

/// Multiplies one of an entity's numbers for as long as anyone retains it.
struct Modifier {
  Entity entity;
  Name tag;
  Stat stat = Stat::MOVE_SPEED;
  float factor = 1;
  Name group; ///< of the modifiers of one stat in one named group, only the first counts
};
KATA_STATE(Modifier, "modifier", 1, (entity, tag, stat, factor, group));

/// Asks `combat` to retain a modifier for a time. The same tag again replaces it.
struct ApplyModifier {
  Entity target;
  Name tag;
  Stat stat = Stat::MOVE_SPEED;
  float factor = 1;
  float seconds = 1;
};
KATA_EVENT(ApplyModifier, "applyModifier", 1, (target, tag, stat, factor, seconds));
KATA_REQUEST(ApplyModifier);

} // namespace kata
