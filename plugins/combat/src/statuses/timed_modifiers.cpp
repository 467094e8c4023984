#include "statuses/timed_modifiers.hpp"

#include <kata/math.hpp>

namespace kata::combat {

TimedModifiers::TimedModifiers(Context& game) : bus_(game.bus) {
  game.memory.transient("modifiersNow", now_);
  game.memory.transient("modifiersUntil", until_);
}

void TimedModifiers::apply(const ApplyModifier& it) {
  if (!bus_.exists(it.target) || it.factor < 0) return;
  if (!isFinite({it.factor, it.seconds}) || !isFinite({it.add, it.chance})) return;
  until_[it.target][it.tag] = now_ + toTicks(it.seconds);
  if (it.charges > 0) bus_.withdraw<Modifier>(it.target, it.tag); // so that it is retained anew
  bus_.retain(Modifier{it.target, it.tag, it.stat, it.factor, it.group, it.add, it.chance,
                       it.blocks, it.charges, it.damageType, it.via, it.weapon});
}

void TimedModifiers::tick(Ticks now) {
  now_ = now;
  for (auto& [entity, tags] : until_) {
    for (const auto& [tag, until] : tags)
      if (now >= until) bus_.withdraw<Modifier>(entity, tag);
    std::erase_if(tags, [now](const auto& entry) { return now >= entry.second; });
  }
  std::erase_if(until_, [](const auto& entry) { return entry.second.empty(); });
}

void TimedModifiers::end(Entity entity) {
  if (const auto ended = until_.extract(entity))
    for (const auto& [tag, until] : ended.mapped()) bus_.withdraw<Modifier>(entity, tag);
}

void TimedModifiers::endAll() {
  while (!until_.empty()) end(until_.begin()->first);
}

} // namespace kata::combat
