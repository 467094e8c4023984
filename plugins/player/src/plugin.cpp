#include "actions.hpp"
#include "hero.hpp"
#include "stray_presses.hpp"
#include "wounds.hpp"

#include <kata/controls.hpp>
#include <kata/events/camera.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/sound.hpp>
#include <kata/plugin.hpp>
#include <player/events.hpp>

namespace kata::player {

class Plugin {
public:
  explicit Plugin(Context& game)
      : game_(game), settings_(readSettings(game)), hero_(game, settings_, progress_),
        wounds_(game, progress_, settings_.retryHealth), controls_(game.bus, "hero", {}) {
    game.memory.saved(progress_);
    game.memory.transient("strays", strays_);
    Bus& bus = game.bus;
    bus.publishes<Player, EntityKind, Fighter, Body, RemoveEntity>();
    bus.publishes<Velocity, PushEntity, Invulnerable, HitArea, LaunchProjectile, Interact>();
    bus.publishes<PlayerDashed, PlayerAttacked, WeaponChanged, WeaponInHand, GiveItem>();
    bus.publishes<Sprite, Shape, Light, PlayAnimation, CameraFocus, ShakeCamera, Prompt, HudSlot>();
    bus.publishes<PlaySound>();
    bus.reads<Offer, Pause, Unseen, Aim>();

    bus.on<SpawnEntity>([this](const SpawnEntity& e) { hero_.spawn(e); });
    bus.on<EntityRemoved>([this](const EntityRemoved& e) { hero_.forget(e.entity); });
    bus.on<ActionPressed>([this](const ActionPressed& e) { press(e); });
    bus.on<Think>([this](const Think&) {
      if (hero_.repeating() && controls_.held(hero_.repeating()) == 0) hero_.letGo();
      hero_.think(heldDirection());
    });
    bus.on<Settle>([this](const Settle& e) {
      strays_.tick();
      hero_.settle(e.paused);
    });
    bus.on<GrantWeapon>([this](const GrantWeapon& e) { hero_.grant(e); });
    bus.on<EquipWeapon>([this](const EquipWeapon& e) { hero_.equip(e.weapon); });
    bus.on<DamageTaken>([this](const DamageTaken& e) { hero_.hurt(e); });
    bus.on<EntityDied>([this](const EntityDied& e) { hero_.die(e.entity); });

    // A lock may come and go within a pause, where `think` would never see it.
    bus.on<ControlLock>([this](const ControlLock&) { hero_.interrupt(); });
    bus.on<RoomEntered>([this](const RoomEntered&) {
      strays_.sinceArrival = 0;
      hero_.interrupt();
    });
    bus.on<GameStarted>([this](const GameStarted& e) {
      hero_.interrupt();
      if (e.sections.empty())
        for (const Name item : settings_.startItems) game_.bus.publish(GiveItem{item});
    });
  }

  void check() { checkSettings(game_, settings_); }

  void start() { claimActions(); }

  void resume() {
    claimActions();
    hero_.resume();
  }

private:
  void claimActions() {
    std::vector<Name> claimed(actions::all.begin(), actions::all.end());
    for (const Weapon& weapon : settings_.armoury)
      if (weapon.action) claimed.push_back(weapon.action);
    controls_.claim(claimed, 0);
  }

  void press(const ActionPressed& press) {
    const Name action = controls_.won(press.actions);
    const auto isOwn = [](Name it) { return std::ranges::count(actions::all, it) != 0; };
    if (!action && std::ranges::any_of(press.actions, isOwn)) strays_.sinceScreen = 0;
    if (action && !strays_.isStray(action, press, toTicks(settings_.screenGuard)))
      hero_.press(action);
  }

  Vec2 heldDirection() const {
    const Vec2 held{controls_.held(actions::right) - controls_.held(actions::left),
                    controls_.held(actions::up) - controls_.held(actions::down)};
    return isFinite(held) ? held : Vec2{};
  }

  Context& game_;
  Settings settings_;
  Progress progress_;
  Hero hero_;
  Wounds wounds_;
  Controls controls_;
  StrayPresses strays_;
};

} // namespace kata::player

KATA_PLUGIN(kata::player::Plugin);
