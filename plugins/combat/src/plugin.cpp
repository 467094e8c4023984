#include "areas.hpp"
#include "effects.hpp"
#include "feedback.hpp"
#include "shots.hpp"

#include <kata/definitions.hpp>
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
        difficulty_(game, "difficulty", settings_.difficulty), health_(game, senses_, difficulty_),
        effects_(game, settings_, health_), shots_(game, settings_, senses_, health_) {
    bus_.publishes<UpdateHealth, UpdateMaxHealth, DealDamage, DamageTaken, EntityDied,
                   PushEntity>();
    bus_.publishes<ApplyEffect, StatusEffect, Modifier>();
    bus_.publishes<Projectile, Position, ProjectileRangeReached, ProjectileHit, RemoveEntity>();
    bus_.publishes<Sprite, Light, FlashEntity, PlayAnimation, EmitParticles, FloatText,
                   PlaySound>();
    bus_.reads<Invulnerable, Attachment>();
    hearHealth();
    hearAttacks();
    hearEndings();
  }

  void check() {
    checkArt(game_, settings_);
    keepCategory(game_, {"effects", "effect"});
    for (const char* effect : {"burn", "slow", "freeze"})
      define(game_, "effects", effect, game_.settingsNode().at(effect));
  }
  void start() { difficulty_.offer(); }
  void resume() { difficulty_.offer(); }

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
    bus_.on<DealDamage>([this](const DealDamage& e) { health_.damage(e); });
    bus_.on<DamageTaken>([this](const DamageTaken& e) { showHit(bus_, senses_, settings_, e); });
    bus_.on<HitArea>([this](const HitArea& e) {
      if (!e.source || (bus_.exists(e.source) && !health_.dead(e.source)))
        hitArea(bus_, senses_, e);
    });
    bus_.on<ApplyEffect>([this](const ApplyEffect& e) { effects_.apply(e); });
    bus_.on<ApplyModifier>([this](const ApplyModifier& e) { effects_.apply(e); });
    bus_.on<LaunchProjectile>([this](const LaunchProjectile& e) { shots_.launch(e); });
    bus_.on<Resolve>([this](const Resolve&) {
      effects_.tick();
      shots_.tick();
    });
  }

  void hearEndings() {
    bus_.on<EntityDied>([this](const EntityDied& e) { effects_.end(e.entity); });
    bus_.on<EntityRemoved>([this](const EntityRemoved& e) {
      health_.forget(e.entity);
      effects_.end(e.entity);
      shots_.forget(e.entity);
    });
    bus_.on<GameStarted>([this](const GameStarted&) {
      effects_.endAll();
      shots_.removeAll();
    });
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Senses senses_;
  OfferedOption difficulty_;
  Health health_;
  Effects effects_;
  Shots shots_;
};

} // namespace kata::combat

KATA_PLUGIN(kata::combat::Combat);
