#include "blows/arithmetic.hpp"
#include "blows/feedback.hpp"
#include "blows/shots.hpp"
#include "statuses/statuses.hpp"
#include "statuses/timed_modifiers.hpp"
#include "vocabulary.hpp"

#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>
#include <kata/plugin.hpp>

namespace kata::combat {

class Combat {
public:
  explicit Combat(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), senses_(game.bus),
        difficulty_(game, senses_, settings_), health_(game, senses_), charges_(game),
        arithmetic_(game, settings_, senses_, difficulty_, charges_),
        statuses_(game, settings_, health_, charges_), timed_(game), areas_(game, senses_),
        shots_(game, settings_, senses_, health_, areas_) {
    bus_.publishes<UpdateHealth, UpdateMaxHealth, DealDamage, DamageTaken, DamageBlocked,
                   EntityDied, PushEntity>();
    bus_.publishes<ApplyEffect, StatusEffect, Modifier>();
    bus_.publishes<Projectile, Position, ProjectileRangeReached, ProjectileHit, RemoveEntity>();
    bus_.publishes<Sprite, Shape, Light, FlashEntity, PlayAnimation, EmitParticles, FloatText,
                   PlaySound>();
    bus_.reads<Invulnerable, Attachment>();
    hearHealth();
    hearAttacks();
    hearRules();
    hearEndings();
  }

  void check() {
    checkArt(game_, settings_);
    keepVocabulary(game_);
    OwnFacts::nameAfter(game_, "kills.", "kinds");
    statuses_.load();
  }

  void start() { difficulty_.offer(); }
  void resume() {
    difficulty_.offer();
    statuses_.resume();
  }

private:
  void hearHealth() {
    bus_.on<Fighter>([this](const Fighter& e) { health_.enlist(e); });
    bus_.on<Heal>([this](const Heal& e) {
      showHealing(bus_, senses_, settings_, e.target, health_.heal(e));
    });
    bus_.on<SetHealth>([this](const SetHealth& e) { health_.set(e.target, e.health); });
    bus_.on<SetMaxHealth>(
        [this](const SetMaxHealth& e) { health_.setMaximum(e.target, e.maxHealth); });
    const auto adopt = [this](const auto& value) {
      if (bus_.origin().publisher != game_.id) health_.adopt(value);
    };
    bus_.on<UpdateHealth>(adopt);
    bus_.on<UpdateMaxHealth>(adopt);
  }

  void hearAttacks() {
    bus_.on<DealDamage>([this](const DealDamage& e) { land(e); });
    bus_.on<DamageTaken>([this](const DamageTaken& e) { showHit(bus_, senses_, settings_, e); });
    bus_.on<HitArea>([this](const HitArea& e) {
      if (!e.source || (bus_.exists(e.source) && !health_.dead(e.source))) areas_.hit(e);
    });
    bus_.on<LaunchProjectile>([this](const LaunchProjectile& e) { shots_.launch(e); });
    bus_.on<Resolve>([this](const Resolve& e) {
      statuses_.tick(e.now);
      timed_.tick(e.now);
      shots_.tick();
    });
    bus_.on<Settle>([this](const Settle&) { areas_.endTick(); });
  }

  void hearRules() {
    bus_.on<ApplyEffect>([this](const ApplyEffect& e) { statuses_.apply(e); });
    bus_.on<RemoveEffect>([this](const RemoveEffect& e) { statuses_.remove(e); });
    bus_.on<Immunity>([this](const Immunity& e) { statuses_.immunise(e); });
    bus_.on<ApplyModifier>([this](const ApplyModifier& e) {
      if (!health_.dead(e.target)) timed_.apply(e);
    });
    // One that was of MAX_HEALTH may have become another's under the same tag.
    const auto changed = [this](const Modifier& e) {
      charges_.refill({&e, bus_.origin().publisher});
      health_.modify(e.entity);
    };
    bus_.on<Modifier>(changed);
    bus_.onWithdrawn<Modifier>(changed);
    bus_.on<Think>([&traits = ActiveTraits::of(game_)](const Think&) { traits.poll(); });
  }

  void hearEndings() {
    bus_.on<EntityDied>([this](const EntityDied& e) {
      statuses_.end(e.entity);
      timed_.end(e.entity);
    });
    bus_.on<EntityRemoved>([this](const EntityRemoved& e) {
      health_.forget(e.entity);
      statuses_.end(e.entity);
      timed_.end(e.entity);
      shots_.forget(e.entity);
    });
    bus_.on<GameStarted>([this](const GameStarted&) {
      statuses_.endAll();
      timed_.endAll();
      shots_.removeAll();
    });
  }

  void land(const DealDamage& blow) {
    if (!health_.vulnerable(blow.target) || !std::isfinite(blow.amount) || blow.amount < 0) return;
    const Verdict verdict = arithmetic_.judge(blow);
    const bool turned = verdict.blockedBy || (blow.amount > 0 && verdict.amount == 0);
    if (turned && blow.via != viaEffect) showBlock(bus_, senses_, settings_, blow);
    if (verdict.blockedBy)
      return bus_.publish(DamageBlocked{blow.target, blow.source, *verdict.blockedBy});

    if (blow.push != Vec2{} && isFinite(blow.push))
      bus_.publish(PushEntity{blow.target, blow.push.x, blow.push.y});
    if (verdict.amount > 0) {
      const float lost = health_.wound(blow.target, verdict.amount);
      bus_.publish(DamageTaken{blow.target, verdict.amount, blow.source, blow.interrupts,
                               blow.damageType, blow.via, blow.weapon, lost,
                               health_.dead(blow.target), verdict.critical});
    }
    if (health_.dead(blow.target))
      bus_.publish(EntityDied{blow.target, blow.source});
    else if (blow.effect != Effect::NONE)
      bus_.publish(
          ApplyEffect{.target = blow.target, .effect = blow.effect, .source = blow.source});
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Senses senses_;
  Difficulty difficulty_;
  Health health_;
  Charges charges_;
  Arithmetic arithmetic_;
  Statuses statuses_;
  TimedModifiers timed_;
  Areas areas_;
  Shots shots_;
};

} // namespace kata::combat

KATA_PLUGIN(kata::combat::Combat);
