#include "session.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/effects.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/input.hpp>
#include <kata/events/items.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/sound.hpp>
#include <kata/events/spawning.hpp>

namespace kata::tool {

void declareContracts(Bus& bus) {
  bus.publishes<CameraFocus, ShakeCamera>();
  bus.publishes<Fighter, UpdateHealth, UpdateMaxHealth, Invulnerable, Unseen, DealDamage, HitArea,
                Heal, SetHealth, SetMaxHealth, DamageTaken, EntityDied>();
  bus.publishes<Sprite, Shape, Chain, Light, AmbientLight, TileMap, KeepAnimating>();
  bus.publishes<ApplyEffect, StatusEffect, Modifier, ApplyModifier>();
  bus.publishes<Fact, SetFact>();
  bus.publishes<FlashEntity, PlayAnimation, EmitParticles, FloatText>();
  bus.publishes<ShowTitle, SaveRequested, SaveSection, GameStarted, EndGame, Checkpoint>();
  bus.publishes<ShowStatus, Prompt, HudSlot, HudHidden, ShowBanner, BossBar, Objective>();
  bus.publishes<ActionPressed, ActionHeld, ActionClaim, KeyLabel>();
  bus.publishes<Input, Think, Move, Resolve, Settle, Frame, Pause, Quit, RemoveEntity,
                EntityRemoved, StopPlugin, PluginStopped, PluginInfo>();
  bus.publishes<Position, Body, Velocity, Attachment, MoveEntity, PushEntity, ContactBegan,
                ContactEnded>();
  bus.publishes<Player, ControlLock, Offer, Interact>();
  bus.publishes<LaunchProjectile, Projectile, ProjectileRangeReached, ProjectileHit>();
  bus.publishes<CurrentRoom, RoomGrid, RoomHold, EnterRoom, RestartRoom, DefineRoom, RoomEntered,
                RoomCleared, SpawnNpc, SpawnItem>();
  bus.publishes<ScreenBox, ScreenImage, ScreenText>();
  bus.publishes<GiveItem, TakeItem, ItemPickedUp, ItemHeld, DropLoot, OpenShop>();
  bus.publishes<StartDialogue, DialogueCutsceneCue, DialogueFinished, StopDialogue, StartCutscene,
                CutsceneFinished, StopCutscene>();
  bus.publishes<Option, Preference, SetPreference>();
  bus.publishes<SaveSlot, CurrentSave, StartNewGame, LoadGame, ReturnToLastSave, EraseSave,
                SlotRefused, GameSaved, SaveFailed>();
  bus.publishes<PlaySound, Music>();
  bus.publishes<SpawnEntity, EntityKind>();
}

} // namespace kata::tool
