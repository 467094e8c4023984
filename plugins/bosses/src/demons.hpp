#pragma once

#include "demon_look.hpp"
#include "victory.hpp"

#include <kata/events/spawning.hpp>

namespace kata::bosses {

/// Every Demon, from its spawn to its collapse: tells its mind what it sees, and acts out the cues.
class Demons {
public:
  Demons(Context& game, Senses& senses, FightEffects& effects, Victory& victory,
         const DemonSettings& settings, Variants<DemonSettings>::Prepare check);

private:
  const DemonSettings& settingsOf(const Demon& demon) { return variants_.of(demon.variety); }
  void spawn(const SpawnEntity& request);
  void think(Demon& demon);
  void healthChanged(Entity entity, float health);
  void changeBreath(const ChangeBreathAttack& change);

  void act(Demon& demon, Cue cue);
  void entered(Demon& demon);
  void climax(Demon& demon);
  void travel(Demon& demon, std::optional<Vec2> target);
  void stand(const Demon& demon);
  void crouch(Demon& demon);
  void smash(Demon& demon);
  void cleave(Demon& demon);
  void inhale(Demon& demon);
  void breathe(const Demon& demon);
  void collapse(const Demon& demon);
  void play(const Flourish& flourish, const Demon& demon, float angle = 0);

  Context& game_;
  Bus& bus_;
  Senses& senses_;
  FightEffects& effects_;
  Victory& victory_;
  Variants<DemonSettings> variants_;
  DemonLook look_;
  std::map<Entity, Demon> demons_;
};

} // namespace kata::bosses
