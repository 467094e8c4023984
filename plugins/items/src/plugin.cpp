// What the player finds, carries, uses and buys. Every item, loot table and shop is content.

#include "loot/loot.hpp"
#include "loot/pickups.hpp"
#include "powers/bonuses.hpp"
#include "screens/hud_slots.hpp"
#include "screens/screens.hpp"

#include <kata/atlas.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/plugin.hpp>

namespace kata::items {

class Items {
public:
  explicit Items(Context& game)
      : game_(game), bus_(game.bus), owner_(game), scripted_(game), bonuses_(owner_),
        powers_(owner_, scripted_), giving_(owner_, powers_), pickups_(owner_, giving_),
        loot_(owner_, giving_), screens_(owner_, giving_), canvas_(game, owner_.settings.image, 8),
        controls_(bus_, "play", [this](Name action) { press(action); }) {
    bus_.publishes<HudSlot>();
    hearRequests();
    hearWorld();
    bus_.on<Think>([this](const Think& e) {
      owner_.now = e.now;
      powers_.think();
      loot_.think();
    });
    bus_.on<Settle>([this](const Settle& e) { settle(e.tick); });
  }

  void check() {
    owner_.catalogue.load(game_, scripted_);
    const Settings& settings = owner_.settings;
    Images images(game_);
    const Node written = game_.settingsNode();
    images.checkAll(written.at("image"), settings.image,
                    {"panel", "pane", "rule", "slot", "slot_empty", "slot_selected", "chosen",
                     "pip", "pip_lit", "halo", "gleam"});
    images.checkAll(written.at("pickups").at("beacon"), settings.pickups.beacon, {"beacon"});
  }

  void start() { controls_.claim({"inventory", "cyclePotion", "usePotion", "ability"}, 0); }

private:
  void hearRequests() {
    bus_.on<GiveItem>([this](const GiveItem& e) { giving_.give(e.itemId, e.count); });
    bus_.on<TakeItem>([this](const TakeItem& e) { owner_.satchel.remove(e.itemId, e.count); });
    bus_.on<SpawnItem>([this](const SpawnItem& e) { pickups_.spawn(e); });
    bus_.on<Interact>([this](const Interact& e) { pickups_.take(e.entity); });
    bus_.on<OpenShop>([this](const OpenShop& e) { screens_.awaitShop(e.shopId); });
    bus_.on<DropLoot>([this](const DropLoot& e) {
      if (const LootTable* table = owner_.catalogue.loot.asked(e.lootId, game_.log))
        loot_.drop(*table, xy(e));
    });
  }

  void hearWorld() {
    bus_.on<SpawnEntity>([this](const SpawnEntity& e) { loot_.noteSpawn(e); });
    bus_.on<EntityDied>([this](const EntityDied& e) { loot_.dropFor(e.entity); });
    bus_.on<EntityRemoved>([this](const EntityRemoved& e) {
      pickups_.forget(e.entity);
      loot_.entityGone(e.entity);
    });
    bus_.on<DefineRoom>([this](const DefineRoom& e) {
      if (!e.fresh) owner_.satchel.forgetLooted(e.roomId); // a fresh one may be a save's, resumed
    });
    bus_.on<RoomForgotten>([this](const RoomForgotten& e) { owner_.satchel.forgetRoom(e.roomId); });
    bus_.on<RoomCleared>([this](const RoomCleared&) { loot_.awardPrizes(); });
    bus_.onWithdrawn<CurrentRoom>([this](const CurrentRoom&) {
      loot_.leaveRoom();
      screens_.dismiss();
    });
    bus_.on<ShowTitle>([this](const ShowTitle&) { screens_.dismiss(); });
    bus_.on<GameReady>([this](const GameReady&) { bonuses_.settle(); }); // before the first blow
    bus_.on<EndGame>([this](const EndGame&) { screens_.dismiss(); });
    bus_.on<GameStarted>([this](const GameStarted&) {
      owner_.satchel.beginGame();
      powers_.forget();
      pickups_.removeAll();
      loot_.removeAll();
      screens_.dismiss();
    });
  }

  void press(Name action) {
    const Entity player = owner_.living();
    if (!player || !bus_.all<Pause>().empty() || !bus_.all<ControlLock>().empty()) return;
    if (action == "inventory") return screens_.openInventory();
    if (action == "cyclePotion") return powers_.cyclePotion();
    if (owner_.senses.suffers(player, Effect::FREEZE)) return;
    if (action == "usePotion") powers_.usePotion();
    if (action == "ability") powers_.useGift();
  }

  void settle(Ticks tick) {
    bonuses_.settle();
    pickups_.settle(tick);
    screens_.settle();
    showSlots(owner_, powers_.state());
    if (screens_.isOpen())
      screens_.draw(canvas_);
    else if (owner_.senses.player() && bus_.all<HudHidden>().empty())
      drawGauges(canvas_, owner_, powers_.state());
    canvas_.finish();
  }

  Context& game_;
  Bus& bus_;
  PlayerItems owner_;
  ScriptedEvents scripted_;
  Bonuses bonuses_;
  Powers powers_;
  Giving giving_;
  Pickups pickups_;
  Loot loot_;
  Screens screens_;
  Canvas canvas_;
  Controls controls_;
};

} // namespace kata::items

KATA_PLUGIN(kata::items::Items);
