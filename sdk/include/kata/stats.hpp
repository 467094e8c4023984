#pragma once

#include <kata/bus.hpp>
#include <kata/events/effects.hpp>

namespace kata {

/// What a modifier may ask of a blow or an attack.
struct BlowSort {
  Name damageType;
  Name via;
  Name weapon;
};

struct HeldModifier {
  const Modifier* modifier = nullptr;
  Name publisher;
};

/// An entity's numbers and statuses, as published. No answer depends on the order in which plugins
/// were loaded. Make it in the plugin's constructor; `Senses` is one.
class Stats {
public:
  explicit Stats(Bus& bus);

  /// Whether it has that status, or one that is based on it.
  bool suffers(Entity entity, Effect effect) const;
  /// The product of the factors that always count, for a blow of that sort if one is given.
  float factor(Entity entity, Stat stat, const BlowSort& sort = {}) const;
  /// (base + the adds that always count) × `factor`. It is finite, and not negative.
  float value(Entity entity, Stat stat, float base, const BlowSort& sort = {}) const;
  /// How many times `base` that is. With no base, the `factor`.
  float ratio(Entity entity, Stat stat, float base) const {
    return base > 0 ? value(entity, stat, base) / base : factor(entity, stat);
  }
  /// The value as a whole number, from 0 to `most`.
  int count(Entity entity, Stat stat, int base, int most, const BlowSort& sort = {}) const;

  /// Replaces `found` with the modifiers of a stat that are for such a blow, by tag and then by
  /// publisher. They are borrowed until the handler returns.
  void gather(Entity entity, Stat stat, const BlowSort& sort,
              std::vector<HeldModifier>& found) const;

private:
  std::span<const HeldModifier> unconditional(Entity entity, Stat stat, const BlowSort& sort) const;

  Bus& bus_;
  mutable std::vector<HeldModifier> found_;
  mutable std::uint64_t round_ = 0; // in which `anyEffects_` was found out
  mutable bool anyEffects_ = true;
};

/// Whether it depends on nothing but the sort of blow: no chance, charge, block or direction.
bool isUnconditional(const Modifier& modifier);
/// Takes out all but the strongest of each group: one that blocks, then the factor that multiplies
/// or divides by most, then the largest add, then the first.
void keepStrongest(std::vector<HeldModifier>& modifiers);
/// What it does, in a few words, for tools: "+2 ×1.5, 20% of blows".
std::string summaryOf(const Modifier& modifier);

} // namespace kata
