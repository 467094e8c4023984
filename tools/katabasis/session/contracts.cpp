#include "session/contracts.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/devices.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/effects.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/hud_corner.hpp>
#include <kata/events/input.hpp>
#include <kata/events/items.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/map.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/senses.hpp>
#include <kata/events/sound.hpp>
#include <kata/events/spawning.hpp>

namespace kata::tool {
namespace {

template <Event... E>
bool isAmong(std::string_view event) {
  return ((event == identityOf<E>.name) || ...);
}

} // namespace

void declareContracts(Bus& bus) {
  bus.publishes<CameraFocus, ShakeCamera>();
  bus.publishes<Fighter, UpdateHealth, UpdateMaxHealth, Invulnerable, Unseen, DealDamage, HitArea,
                Heal, SetHealth, SetMaxHealth, DamageTaken, EntityDied>();
  bus.publishes<Sprite, Shape, Chain, Light, AmbientLight, TileMap, KeepAnimating>();
  bus.publishes<ApplyEffect, StatusEffect, Modifier, ApplyModifier>();
  bus.publishes<Fact, SetFact, SettableFact>();
  bus.publishes<FlashEntity, PlayAnimation, EmitParticles, FloatText>();
  bus.publishes<ShowTitle, SaveRequested, SaveSection, GameStarted, EndGame, Checkpoint>();
  bus.publishes<ShowStatus, Prompt, HudSlot, HudHidden, HudCorner, ShowBanner, BossBar,
                Objective>();
  bus.publishes<ActionPressed, ActionHeld, ActionClaim, KeyLabel>();
  bus.publishes<Input, Think, Move, Resolve, Settle, Frame, Pause, Quit, RemoveEntity,
                EntityRemoved, StopPlugin, PluginStopped, PluginInfo>();
  bus.publishes<Position, Body, Velocity, Attachment, MoveEntity, PushEntity, ContactBegan,
                ContactEnded>();
  bus.publishes<Player, ControlLock, Offer, Interact>();
  bus.publishes<LaunchProjectile, Projectile, ProjectileRangeReached, ProjectileHit>();
  bus.publishes<CurrentRoom, RoomGrid, RoomHold, EnterRoom, RestartRoom, DefineRoom, RoomEntered,
                RoomCleared, PostponeEvent, SpawnNpc, SpawnItem>();
  bus.publishes<KnownRoom, ExitMark>();
  bus.publishes<ScreenBox, ScreenImage, ScreenText>();
  bus.publishes<GiveItem, TakeItem, ItemPickedUp, ItemHeld, DropLoot, OpenShop>();
  bus.publishes<StartDialogue, DialogueCutsceneCue, DialogueFinished, StopDialogue, StartCutscene,
                CutsceneFinished, StopCutscene>();
  bus.publishes<Option, Preference, SetPreference>();
  bus.publishes<KeyBinding, CaptureBinding, BindingCaptured, ResetBindings, PointerWanted,
                PointerMoved, PointerPressed, PointerScrolled, TypingWanted, KeyTyped, FocusLost>();
  bus.publishes<SaveSlot, RestorePoint, CurrentSave, StartNewGame, LoadGame, ReturnToLastSave,
                EraseSave, SlotRefused, GameSaved, SaveFailed>();
  bus.publishes<ReloadPlugin, StartPlugin, PluginReloaded, ReloadFailed, ContentChanged,
                PluginChoice, ChoosePlugin, ChoiceRefused, RestartGame, LastCrash>();
  bus.publishes<SensesWanted, TargetSought, WayFound>();
  bus.publishes<PlaySound, Music>();
  bus.publishes<SpawnEntity, EntityKind>();
}

// Those that only show or sound something are left out: a game may well have no window.
bool isRequest(std::string_view event) {
  return isAmong<SpawnEntity, SpawnNpc, SpawnItem, MoveEntity, PushEntity, DealDamage, HitArea,
                 Heal, SetHealth, SetMaxHealth, ApplyEffect, ApplyModifier, LaunchProjectile,
                 SetFact, EnterRoom, RestartRoom, DefineRoom, GiveItem, TakeItem, DropLoot,
                 OpenShop, StartDialogue, StartCutscene, ShowStatus, EndGame>(event);
}

bool programPublishes(std::string_view event) {
  return isAmong<Input, Think, Move, Resolve, Settle, Frame, EntityRemoved, PluginStopped,
                 PluginInfo, ShowTitle, GameStarted, SaveRequested, LoadGame, PluginReloaded,
                 ReloadFailed, ContentChanged, PluginChoice, ChoiceRefused, LastCrash>(event);
}

bool programHears(std::string_view event) {
  return isAmong<Pause, Quit, RemoveEntity, StopPlugin, ReloadPlugin, StartPlugin, ChoosePlugin,
                 RestartGame>(event);
}

} // namespace kata::tool
