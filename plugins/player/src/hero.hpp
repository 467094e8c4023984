#pragma once

#include "arms.hpp"
#include "state.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/player.hpp>
#include <kata/events/spawning.hpp>
#include <kata/senses.hpp>

namespace kata::player {

/// The player's character. Presses are only noted as they come, and acted on in `think`, when the
/// locks and pauses that came with them can be seen.
class Hero {
public:
  Hero(Context& game, const Settings& settings, Progress& progress);

  void spawn(const SpawnEntity& request);
  void forget(Entity entity);

  void press(Name action);
  void grant(const GrantWeapon& it) { arms_.grant(state_.entity, it.weapon, it.granted); }
  void equip(Name id) { arms_.equip(state_.entity, id); }
  /// A reload may have taken weapons away.
  void resume();
  /// `held` is the direction of the keys or the stick.
  void think(Vec2 held);
  /// An attack that is pressed repeats until it is let go.
  Name repeating() const { return state_.repeating; }
  void letGo() { state_.repeating = {}; }
  void settle(bool paused);
  /// Ends a dash or an attack, and forgets what was pressed.
  void interrupt();

  void hurt(const DamageTaken& blow);
  void die(Entity entity);

private:
  bool living() const { return state_.entity && !state_.dead; }
  bool frozen() const { return senses_.suffers(state_.entity, Effect::FREEZE); }
  bool able() const;
  int dashCount() const;
  void beginDashCooldown();

  void act(Vec2 at);
  std::optional<Aim> aim() const;
  void turn();
  bool takeBuffered(Name action);
  void dash(Vec2 at);
  void beginSwing(bool heavy);
  void continueSwing(Swing& swing, Vec2 at);
  Vec2 velocity() const;
  void tread();
  void play(Name sound);
  void retainBody(Vec2 at);
  void showPrompt();

  Bus& bus_;
  const Settings& settings_;
  Senses senses_;
  Arms arms_;
  HeroState state_;
};

} // namespace kata::player
