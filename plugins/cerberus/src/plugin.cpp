#include "attacks.hpp"
#include "corpses.hpp"
#include "life.hpp"
#include "looks.hpp"

#include <cerberus/events.hpp>
#include <kata/events/camera.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/events/spawning.hpp>
#include <kata/plugin.hpp>
#include <kata/spawns.hpp>

namespace kata::cerberus {
namespace {

class Cerberus {
public:
  explicit Cerberus(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), senses_(game.bus),
        variants_(game, kind, settings_,
                  [&game](const Settings& it, Node written, Name) { checkArt(game, it, written); }),
        corpses_(game, variants_) {
    game.memory.transient("hounds", hounds_);
    bus_.publishes<CerberusAssembled, EnragePhaseStarted, PhaseStarted, BiteWindup, AttackStart,
                   CerberusMistEntered, CerberusMistExited, CerberusProjectileSpawned>();
    bus_.publishes<EntityKind, Body, Velocity, Attachment, MoveEntity, Fighter, RoomHold,
                   DealDamage, Modifier, LaunchProjectile, SetFact, ControlLock, RemoveEntity>();
    bus_.publishes<Sprite, Shape, Chain, Light, FlashEntity, PlayAnimation, EmitParticles, BossBar,
                   ShowBanner, CameraFocus, ShakeCamera, PlaySound, Music>();

    bus_.on<SpawnEntity>([this](const SpawnEntity& e) { spawn(e); });
    bus_.on<Think>([this](const Think&) {
      eachHound(think);
      corpses_.burn();
      ActiveTraits::of(game_).poll();
    });
    bus_.on<Resolve>([this](const Resolve&) { eachHound(resolve); });
    bus_.on<Settle>([this](const Settle&) { eachHound(showHound); });
    hearWounds();
    hearEndings();
  }

  void check() {
    checkSpawns(game_, kind, [this](Node with) { game_.content.read<Placement>(with); });
  }

  void stop() { eachHound(endMist); }

private:
  void hearWounds() {
    const auto weigh = [this](const auto& e) {
      withHead(e.entity, [](Fight fight, Side) { checkRage(fight); });
    };
    bus_.on<UpdateHealth>(weigh);
    bus_.on<UpdateMaxHealth>(weigh);
    bus_.onWithdrawn<UpdateHealth>(weigh);
    bus_.on<DamageTaken>([this](const DamageTaken& e) { withHead(e.entity, flinch); });
    bus_.on<FlashEntity>([this](const FlashEntity& e) {
      withHead(e.entity, [&](Fight fight, Side side) {
        if (const Entity layer = fight.hound.head(side).layer; layer != e.entity)
          bus_.publish(FlashEntity{layer, e.color, e.seconds});
      });
    });
  }

  void hearEndings() {
    bus_.on<EntityDied>([this](const EntityDied& e) { lose(e.entity); });
    bus_.on<EntityRemoved>([this](const EntityRemoved& e) {
      if (auto gone = hounds_.extract(e.entity)) endMist(fightOf(gone.mapped()));
      lose(e.entity);
    });
    bus_.on<GameStarted>([this](const GameStarted&) {
      eachHound(endMist);
      for (const auto& [body, hound] : hounds_) bus_.remove(body);
      hounds_.clear();
    });
  }

  void spawn(const SpawnEntity& request) {
    if (!variants_.serves(request.kind) || hounds_.contains(request.entity)) return;
    if (!adoptSpawn(bus_, senses_, request, kind)) return;
    Hound& hound = hounds_[request.entity];
    hound.variety = variants_.varietyOf(request);
    hound.middle.entity = request.entity;
    hound.anchor = xy(request);
    hound.placement =
        game_.content.read<Placement>(Data{variants_.otherKeys(request)}).value_or(Placement{});
    assemble(fightOf(hound));
    for (const Side side : sides)
      ActiveTraits::of(game_).grant(hound.head(side).entity, variants_.nameOf(hound.variety));
  }

  /// Someone has died or gone: a head, or perhaps the prey of one.
  void lose(Entity entity) {
    withHead(entity, [this](Fight fight, Side side) {
      Hound& hound = fight.hound;
      if (hound.head(side).dead) return;
      loseHead(fight, side);
      if (!hound.left.dead || !hound.middle.dead || !hound.right.dead) return;
      corpses_.lay(senses_.room(), fight.position(), hound.variety);
      // A player who has died first has not won: a retry brings the hound back.
      if (!senses_.player() || senses_.alive(senses_.player()))
        bus_.publish(SetFact{"defeated.cerberus"});
      bus_.remove(hound.body());
    });
    eachHound([this, entity](Fight fight) {
      if (entity == senses_.player()) endMist(fight);
      if (List<Entity>(fight.hound.mist.inside).contains(entity)) applyMist(fight);
      if (fight.hound.bite.target == entity) endBite(fight);
    });
  }

  Fight fightOf(Hound& hound) { return {bus_, senses_, variants_.of(hound.variety), hound}; }

  /// Passes over a hound whose body has just gone: heads that go with it have not been defeated.
  template <class Visit>
  void eachHound(Visit visit) {
    for (auto& [body, hound] : hounds_)
      if (bus_.exists(body)) visit(fightOf(hound));
  }

  template <class Visit>
  void withHead(Entity entity, Visit visit) {
    eachHound([&](Fight fight) {
      for (const Side side : sides)
        if (fight.hound.head(side).entity == entity) visit(fight, side);
    });
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Senses senses_;
  Variants<Settings> variants_;
  Corpses corpses_;
  std::map<Entity, Hound> hounds_;
};

} // namespace
} // namespace kata::cerberus

KATA_PLUGIN(kata::cerberus::Cerberus);
