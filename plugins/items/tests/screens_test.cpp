// The inventory, the shops, and what `check` says of content.

#include "vault.hpp"

#include <kata/events/devices.hpp>
#include <kata/events/input.hpp>
#include <kata/text.hpp>

namespace kata {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::string underCursor(Vault& game) {
  const auto* browsing = game.get<Browsing>();
  return browsing ? browsing->itemId.str() : "(closed)";
}

void visit(Vault& game, Name shopId) {
  game.send(OpenShop{shopId});
  game.wait(0.4F);
}

void buy(Vault& game, const std::string& itemId) {
  for (int i = 0; i < 20 && underCursor(game) != itemId; ++i) game.tap("down");
  game.tap("confirm");
}

TEST(InventoryScreen, PausesTakesEveryKeyAndChoosesAPotion) {
  Vault game;
  for (const char* id : {"healthPotion", "freezeBomb", "lyre"}) game.give(id);
  game.tap("inventory");
  EXPECT_TRUE(game.paused());
  EXPECT_EQ(underCursor(game), "healthPotion");
  game.tap("right");
  EXPECT_THAT(game.words(), Contains("Freeze Bomb"));
  game.press({"dash", "confirm"});
  game.tap("up");
  EXPECT_EQ(underCursor(game), "lyre");
  game.tap("confirm");
  game.tap("usePotion");
  game.press({"cancel", "pause"});
  game.wait(0.5F);

  EXPECT_FALSE(game.paused());
  EXPECT_EQ(underCursor(game), "(closed)");
  EXPECT_EQ(game.get<PotionChosen>()->itemId, Name("freezeBomb"));
  EXPECT_EQ(game.held("freezeBomb"), 1);
  EXPECT_EQ(game.position(game.player()), (Vec2{2, 4}));
}

TEST(InventoryScreen, StaysShutDuringADialogueAndClosesForANewGame) {
  Vault game;
  game.send(ControlLock{});
  game.tap("inventory");
  EXPECT_FALSE(game.paused());
  game.withdraw(ControlLock{});
  game.tick();
  game.tap("inventory");
  ASSERT_TRUE(game.paused());
  game.send(GameStarted{"vault"});
  EXPECT_FALSE(game.paused());
}

TEST(Screens, ReachEveryOneOfManyWordyThingsAndKeepToThePanel) {
  std::string prose;
  for (int i = 0; i < 120; ++i) prose += "ψυχή ";
  std::string items = "items:\n";
  std::string wares;
  for (int i = 0; i < 30; ++i) {
    const std::string id = "thing" + std::to_string(i);
    items.append("  - {id: ").append(id).append(", texture: images/items/icons.png");
    for (const char* key : {", name: ", ", summary: ", ", description: "})
      items.append(key).append(prose);
    items.append("}\n");
    wares.append("{id: ").append(id).append("}, ");
  }
  Vault game({.items = items + "shops: [{id: big, title: " + prose + ", greeting: " + prose +
                       ", wares: [" + wares + "]}]"});
  const auto expectInside = [&] {
    for (const ScreenText& text : game.all<ScreenText>()) {
      const int width = textWidth(text.text.view(), text.size);
      const int left = text.x - width * static_cast<int>(text.align) / 2;
      const auto lines = std::ranges::count(text.text.view(), '\n') + 1;
      ASSERT_TRUE(left >= 72 && left + width <= 568) << text.text.str();
      ASSERT_LE(text.y + lines * fontMetrics(text.size).lineHeight, 334) << text.text.str();
    }
  };
  visit(game, "big");
  for (int i = 0; i < 30; ++i) {
    game.tap("confirm");
    expectInside();
    game.tap("down");
  }
  EXPECT_EQ(game.all<ItemHeld>().size(), 30);
  game.tap("cancel");
  game.tap("inventory");
  for (int i = 0; i < 30; ++i) {
    EXPECT_EQ(underCursor(game), "thing" + std::to_string(i));
    expectInside();
    game.tap("right");
    if (i % 6 == 5) game.tap("down");
  }
}

/// A point on the line of text that says so.
PointerPressed on(Vault& game, std::string_view words) {
  for (const ScreenText& text : game.all<ScreenText>())
    if (text.text.view() == words) return {text.x + 2, text.y + 4};
  ADD_FAILURE() << "nothing says " << words;
  return {};
}

TEST(Shops, ThePointerChoosesAndBuysUnlessAMenuIsInFront) {
  Vault game;
  game.give("gold", 100);
  visit(game, "merchant");
  EXPECT_EQ(game.all<PointerWanted>().size(), 1);
  const PointerPressed bomb = on(game, "Freeze Bomb");
  game.send(PointerMoved{bomb.x, bomb.y});
  EXPECT_EQ(underCursor(game), "freezeBomb");
  game.send(PointerScrolled{-1});
  EXPECT_EQ(underCursor(game), "strengthPotion");

  const ActionClaim menu{.tag = "menu", .priority = 1000, .exclusive = true};
  game.send(menu);
  game.send(bomb);
  EXPECT_EQ(game.held("freezeBomb"), 0);
  game.withdraw(menu);
  game.tick();
  game.send(bomb);
  game.send(on(game, "Travelling Merchant"));
  EXPECT_EQ(game.held("freezeBomb"), 1);

  game.send(PointerPressed{bomb.x, bomb.y, true});
  EXPECT_EQ(underCursor(game), "(closed)");
  EXPECT_TRUE(game.all<PointerWanted>().empty());
  game.send(bomb);
  EXPECT_EQ(game.held("freezeBomb"), 1);
}

TEST(InventoryScreen, AClickChoosesAPotionAndOneOutsideCloses) {
  Vault game;
  for (const char* id : {"healthPotion", "freezeBomb"}) game.give(id);
  game.tap("inventory");
  const PointerPressed heading = on(game, "Potions");
  game.send(PointerPressed{heading.x + 60, heading.y + 30});
  EXPECT_EQ(game.get<PotionChosen>()->itemId, Name("freezeBomb"));
  game.send(PointerPressed{1, 1});
  EXPECT_FALSE(game.paused());
}

TEST(Shops, WaitForTheLastLock) {
  Vault game;
  game.send(ControlLock{{}, "dialogue"});
  visit(game, "merchant");
  game.withdraw(ControlLock{{}, "dialogue"});
  game.send(ControlLock{{}, "cutscene"});
  game.wait(1);
  EXPECT_FALSE(game.paused());
  game.withdraw(ControlLock{{}, "cutscene"});
  game.tick(3);
  EXPECT_TRUE(game.paused());
  EXPECT_EQ(game.get<Browsing>()->shopId, Name("merchant"));
}

TEST(Shops, OneThatWaitsIsForgottenInAnotherRoom) {
  Vault game;
  game.send(ControlLock{});
  visit(game, "merchant");
  game.send(EnterRoom{"annex"});
  game.withdraw(ControlLock{});
  game.wait(1);
  EXPECT_EQ(underCursor(game), "(closed)");
}

TEST(Shops, AKeyMeantForTheDialogueBuysNothing) {
  Vault game;
  game.give("gold", 100);
  game.send(OpenShop{"merchant"});
  game.tick(3);
  ASSERT_EQ(underCursor(game), "healthPotion");
  game.publish(ActionPressed{.actions = {"confirm"}, .busyFor = 20});
  game.tick();
  EXPECT_EQ(game.held("gold"), 100);
  game.tap("confirm");
  EXPECT_EQ(game.held("gold"), 85);
}

TEST(Shops, TakeThePriceAskForASaveAndGiveNoCredit) {
  Vault game;
  game.give("gold", 29);
  visit(game, "merchant");
  buy(game, "healthPotion");
  EXPECT_THAT(game.words(), Contains("You need 1 more"));
  buy(game, "healthPotion");
  EXPECT_EQ(game.held("gold"), 14);
  EXPECT_EQ(game.held("healthPotion"), 1);
  EXPECT_EQ(game.seen<Checkpoint>().size(), 1);
}

TEST(Shops, EachTierCostsMoreAndThereIsNoFourth) {
  Vault game;
  game.give("gold", 1000);
  visit(game, "merchant");
  for (const int left : {950, 840, 650, 650}) {
    buy(game, "swordUpgrade");
    EXPECT_EQ(game.held("gold"), left);
  }
  game.tap("cancel");
  EXPECT_NEAR(game.quickAttack(), 16, 0.01);
}

TEST(Shops, HecatesGiftsAreFreeAndHeldOneAtATime) {
  Vault game;
  visit(game, "hecate");
  for (const char* gift : {"invisibility", "areaSpell", "lastStand"}) {
    buy(game, gift);
    EXPECT_EQ(game.held(gift), 1);
    EXPECT_EQ(game.all<ItemHeld>().size(), 1);
  }
}

/// All that is reported, whether or not the game can start.
std::string problemsOf(const VaultSetup& setup) {
  try {
    return Vault(setup).problems();
  } catch (const std::runtime_error& refusal) {
    return refusal.what();
  }
}

TEST(Check, ReportsEveryMistakeInItemsWithItsLine) {
  const std::string said = problemsOf({.items = R"(items:
  - {id: a, name: Twice, texture: images/items/icons.png}
  - {id: a, name: Twice, texture: images/items/icons.png}
  - {id: b, name: B, texture: images/items/icons.atlas, animation: hart}
  - {id: c, name: C, texture: images/items/icons.png, kind: potion}
  - {id: d, name: D, texture: images/items/icons.png, use: {unseen: true}}
  - {id: e, name: E, texture: images/items/icons.png, kind: potion, use: {cooldown: 3, look: {aura: x}}}
loot:
  - {id: f, kinds: spidr, drops: [{itemId: golf, count: 5, upTo: 2}]}
shops:
  - {id: g, title: G, wares: [{id: helthPotion, price: -1}]}
  - {id: h, title: H, wares: []}
)"}) + problemsOf({.items = "items: [{id: a, texture: images/items/icon.png}]"});
  const std::vector<std::pair<int, std::string>> expected{{3, "already defined"},
                                                          {1, "name"},
                                                          {1, "no image"},
                                                          {4, "no animation 'hart'"},
                                                          {5, "does nothing"},
                                                          {6, "cannot be used"},
                                                          {6, "no time"},
                                                          {7, "only a gift"},
                                                          {7, "no image"},
                                                          {9, "kind 'spidr'"},
                                                          {9, "item 'golf'"},
                                                          {9, "below the count"},
                                                          {11, "item 'helthPotion'"},
                                                          {11, "not a price"},
                                                          {12, "no wares"}};
  for (const auto& [line, words] : expected)
    EXPECT_THAT(said,
                testing::ContainsRegex("test.yaml:" + std::to_string(line) + ":[^\n]*" + words));
  for (const char* name : {"'heart'", "'spider'", "'gold'", "'healthPotion'"})
    EXPECT_THAT(said, HasSubstr(std::string("did you mean ") + name));
}

TEST(Check, ReportsUnknownNamesInRoomsAndSettings) {
  const std::string said = problemsOf({.room = R"(itemSpawns:
  - {itemId: bonKey, x: 3, y: 4, with: {cout: 2}}
onCleared: [{openShop: {shopId: hekate}}, {dropLoot: {lootId: chets}}, {giveItem: {itemId: hart}}]
)",
                                       .settings = "{player: {startItems: [freezBomb]}, "
                                                   "items: {currency: golt}}"});
  EXPECT_THAT(said, AllOf(HasSubstr("vault.yaml:13:"), HasSubstr("no item 'bonKey'")));
  for (const char* name :
       {"'boneKey'", "'count'", "'hecate'", "'chest'", "'heart'", "'freezeBomb'", "'gold'"})
    EXPECT_THAT(said, HasSubstr(std::string("did you mean ") + name));
}

} // namespace
} // namespace kata
