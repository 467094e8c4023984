#include "screens/screens.hpp"

#include "screens/inventory_screen.hpp"
#include "screens/shop_screen.hpp"

#include <items/events.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>

namespace kata::items {
namespace {

constexpr int claimPriority = 500; // above dialogue, below menus

} // namespace

Screens::Screens(PlayerItems& owner, Giving& giving)
    : owner_(owner), bus_(owner.bus), giving_(giving), keys_(bus_),
      controls_(owner.game, "screen", [this](const Gesture& gesture) { follow(gesture); }) {
  bus_.publishes<Pause, HudHidden, Browsing, ItemBought, Checkpoint>();
  bus_.reads<ControlLock>();
  owner.game.memory.transient("screens", state_);
}

void Screens::openInventory() {
  if (!state_.open) open({}, InventoryScreen(owner_).opening());
}

void Screens::awaitShop(Name shopId) {
  if (!owner_.catalogue.shops.asked(shopId, owner_.game.log)) return;
  state_.awaitedShop = shopId;
}

void Screens::dismiss() {
  close();
  state_ = {};
}

void Screens::open(Name shopId, ListCursor cursor) {
  state_ = {.open = true, .shopId = shopId, .cursor = cursor, .awaitedShop = state_.awaitedShop};
  bus_.retain(Pause{});
  bus_.retain(HudHidden{});
  controls_.claim(
      {"up", "down", "left", "right", "confirm", "cancel", "inventory", "pause", "pointer"},
      claimPriority, true);
  owner_.play(owner_.settings.sounds.open);
}

void Screens::close() {
  state_.open = false;
  bus_.withdraw<Pause>();
  bus_.withdraw<HudHidden>();
  bus_.withdraw<Browsing>();
  controls_.release();
}

void Screens::follow(const Gesture& gesture) {
  const Name action = gesture.action;
  if (action == "cancel" || action == "inventory" || action == "pause") {
    close();
    owner_.play(owner_.settings.sounds.close);
  } else if (!state_.shopId) {
    InventoryScreen(owner_).follow(gesture, state_.cursor);
  } else if (shop()) {
    ShopScreen(owner_, giving_, *shop(), state_.withheld)
        .follow(gesture, state_.cursor, state_.news);
  }
}

void Screens::settle() {
  // A reload can take away the shop that is open.
  if (!owner_.living() || (state_.open && state_.shopId && !shop())) dismiss();

  const Shop* awaited = owner_.catalogue.shops.find(state_.awaitedShop);
  const bool held = state_.open || !bus_.all<ControlLock>().empty() || !bus_.all<Pause>().empty();
  if (!awaited || held) return;
  state_.awaitedShop = {};
  const std::vector<Name> withheld = ShopScreen::withheldIn(*awaited, owner_.conditions);
  open(awaited->id, ShopScreen(owner_, giving_, *awaited, withheld).opening());
  state_.withheld = withheld;
}

void Screens::draw(Canvas& canvas) {
  const Page page(canvas, controls_, keys_, owner_);
  const Item* item = nullptr;
  if (state_.shopId) {
    const ShopScreen screen(owner_, giving_, *shop(), state_.withheld);
    screen.draw(page, state_.cursor, state_.news);
    item = screen.at(state_.cursor);
  } else {
    const InventoryScreen inventory(owner_);
    inventory.draw(page, state_.cursor);
    item = inventory.at(state_.cursor);
  }
  bus_.retain(Browsing{state_.shopId, item ? item->id : Name()});
}

} // namespace kata::items
