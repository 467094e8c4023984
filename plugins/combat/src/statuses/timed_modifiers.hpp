#pragma once

#include <kata/context.hpp>
#include <kata/events/effects.hpp>

namespace kata::combat {

/// Serves `applyModifier`.
class TimedModifiers {
public:
  explicit TimedModifiers(Context& game);

  void apply(const ApplyModifier& request);
  void tick(Ticks now);
  void end(Entity entity);
  void endAll();

private:
  Bus& bus_;
  Ticks now_ = 0;
  std::map<Entity, std::map<Name, Ticks>> until_; // by tag
};

} // namespace kata::combat
