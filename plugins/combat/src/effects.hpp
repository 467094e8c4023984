#pragma once

#include "health.hpp"
#include "settings.hpp"

namespace kata::combat {

struct Ailment {
  Effect effect = Effect::NONE;
  Entity source;
  Ticks until = 0;
  Ticks nextHurt = 0;
};
KATA_STRUCT(Ailment, (effect, source, until, nextHurt));

/// All that is wearing off one entity, by tag.
struct Afflictions {
  std::map<Name, Ailment> ailments;
  std::map<Name, Ticks> modifiersUntil;
};
KATA_STRUCT(Afflictions, (ailments, modifiersUntil));

/// Status effects and timed modifiers.
class Effects {
public:
  Effects(Context& game, const Settings& settings, const Health& health);

  void apply(const ApplyEffect& request);
  void apply(const ApplyModifier& request);
  void tick();
  void end(Entity entity);
  void endAll();

private:
  const EffectSettings& settingsOf(Effect effect) const;
  void show(Entity entity, Name tag, Effect effect);
  void lift(Entity entity, Name tag);
  void tick(Entity entity, Afflictions& afflictions);

  Bus& bus_;
  const Settings& settings_;
  const Health& health_;
  Ticks now_ = 0;
  std::map<Entity, Afflictions> afflicted_;
};

} // namespace kata::combat
