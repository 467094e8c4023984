#include "screens/screens.hpp"

#include "screens/inventory_screen.hpp"
#include "screens/shop_screen.hpp"

#include <items/events.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/preferences.hpp>

namespace kata::items {
namespace {

constexpr int claimPriority = 500; // above dialogue, below menus

} // namespace

Screens::Screens(PlayerItems& owner, Giving& giving)
    : owner_(owner), bus_(owner.bus), giving_(giving),
      controls_(bus_, "screen", [this](Name action) { press(action); }) {
  bus_.publishes<Pause, HudHidden, Browsing, ItemBought, Checkpoint, PointerWanted>();
  bus_.on<PointerMoved>([this](const PointerMoved& e) { point(e.x, e.y); });
  bus_.on<PointerPressed>([this](const PointerPressed& e) { click(e); });
  bus_.on<PointerScrolled>([this](const PointerScrolled& e) {
    if (e.lines != 0 && inFront()) press(e.lines > 0 ? "down" : "up");
  });
  bus_.reads<ControlLock, Preference>();
  owner.game.memory.transient("screens", state_);
}

void Screens::openInventory() {
  if (!state_.open) open({}, InventoryScreen(owner_).opening());
}

void Screens::awaitShop(Name shopId) {
  if (!owner_.catalogue.shops.asked(shopId, owner_.game.log)) return;
  state_.awaitedShop = shopId;
  state_.freeFor = 0;
}

void Screens::dismiss() {
  close();
  state_ = {};
}

void Screens::open(Name shopId, Cursor cursor) {
  state_ = {.open = true, .shopId = shopId, .cursor = cursor, .awaitedShop = state_.awaitedShop};
  bus_.retain(Pause{});
  bus_.retain(HudHidden{});
  bus_.retain(PointerWanted{});
  controls_.claim({"up", "down", "left", "right", "confirm", "cancel", "inventory", "pause"},
                  claimPriority, true);
  owner_.play(owner_.settings.sounds.open);
}

void Screens::close() {
  state_.open = false;
  bus_.withdraw<Pause>();
  bus_.withdraw<HudHidden>();
  bus_.withdraw<Browsing>();
  bus_.withdraw<PointerWanted>();
  controls_.release();
}

void Screens::press(Name action) {
  if (!state_.open) return;
  if (action == "cancel" || action == "inventory" || action == "pause") {
    close();
    owner_.play(owner_.settings.sounds.close);
  } else if (!state_.shopId) {
    InventoryScreen(owner_).press(action, state_.cursor);
  } else if (shop() && (action != "confirm" || state_.age >= toTicks(owner_.settings.shopGuard))) {
    state_.news = ShopScreen(owner_, giving_, *shop()).press(action, state_.cursor);
  }
}

/// The pointer has no claims of its own, so it goes where the keys do.
bool Screens::inFront() const {
  const auto outranks = [](const ActionClaim& claim) {
    return claim.exclusive && claim.priority > claimPriority;
  };
  return state_.open && std::ranges::none_of(bus_.all<ActionClaim>(), outranks);
}

bool Screens::point(int x, int y) {
  if (!inFront() || (state_.shopId && !shop())) return false;
  const auto cursor = state_.shopId
                          ? ShopScreen(owner_, giving_, *shop()).under(x, y, state_.cursor)
                          : InventoryScreen(owner_).under(x, y, state_.cursor);
  if (!cursor) return false;
  if (cursor->row != state_.cursor.row || cursor->column != state_.cursor.column) {
    owner_.play(owner_.settings.sounds.move);
    state_.news.clear();
  }
  state_.cursor = *cursor;
  return true;
}

void Screens::click(const PointerPressed& pressed) {
  if (!inFront()) return;
  if (pressed.secondary || !pagePanel.contains(pressed.x, pressed.y))
    press("cancel");
  else if (point(pressed.x, pressed.y))
    press("confirm");
}

void Screens::settle() {
  // A reload can take away the shop that is open.
  if (!owner_.living() || (state_.open && state_.shopId && !shop())) dismiss();
  ++state_.age;

  const Shop* awaited = owner_.catalogue.shops.find(state_.awaitedShop);
  const bool held = state_.open || !bus_.all<ControlLock>().empty() || !bus_.all<Pause>().empty();
  state_.freeFor = awaited && !held ? state_.freeFor + 1 : 0;
  // A second tick, in case one lock has gone and the next is still on its way.
  if (!awaited || state_.freeFor < 2) return;
  state_.awaitedShop = {};
  open(awaited->id, ShopScreen(owner_, giving_, *awaited).opening());
}

void Screens::draw(Sheet& sheet) {
  const Item* item = nullptr;
  if (state_.shopId) {
    const ShopScreen screen(owner_, giving_, *shop());
    screen.draw(sheet, state_.cursor, state_.news);
    item = screen.at(state_.cursor);
  } else {
    const InventoryScreen inventory(owner_);
    inventory.draw(sheet, state_.cursor);
    item = inventory.at(state_.cursor);
  }
  bus_.retain(Browsing{state_.shopId, item ? item->id : Name()});
}

} // namespace kata::items
