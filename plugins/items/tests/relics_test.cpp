#include "vault.hpp"

namespace kata {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// Each gives so much health that the total tells which are worn.
struct Reliquary : Vault {
  Reliquary()
      : Vault({.items = R"(items:
  - {id: a, name: A, kind: relic, texture: images/items/icons.atlas, animation: heart, bonus: {maxHealth: 1}}
  - {id: b, name: B, kind: relic, texture: images/items/icons.atlas, animation: heart, bonus: {maxHealth: 2}}
  - {id: c, name: C, kind: relic, texture: images/items/icons.atlas, animation: heart,
     bonus: {modifiers: {stat: max_health, add: 4}}})",
               .settings = "items: {relicSlots: 2}"}) {
    for (const Name relic : {"a", "b", "c"}) give(relic);
  }

  float bonus() { return get<UpdateMaxHealth>(player())->maxHealth - 100; }
  bool wears(const std::string& id) { return get<Fact>(Name("wears." + id)) != nullptr; }
  /// In the inventory, which opens on the first.
  void confirmOn(int column) {
    tap("inventory");
    for (int step = 0; step < column; ++step) tap("right");
    tap("confirm");
    tap("cancel");
  }
};

TEST(Relics, AreWornAsTheyAreFoundUntilThereIsNoPlace) {
  Reliquary game;
  EXPECT_EQ(game.bonus(), 3);
  EXPECT_TRUE(game.wears("a") && game.wears("b") && !game.wears("c"));
  EXPECT_EQ(game.held("c"), 1);
  EXPECT_THAT(game.texts<ShowStatus>(), Contains(HasSubstr("You wear 2 relics already")));
}

TEST(Relics, OneMustComeOffBeforeAnotherGoesOn) {
  Reliquary game;
  game.confirmOn(2);
  EXPECT_EQ(game.bonus(), 3);
  game.confirmOn(0);
  EXPECT_EQ(game.bonus(), 2);
  game.confirmOn(2);
  EXPECT_EQ(game.bonus(), 6);
  EXPECT_FALSE(game.wears("a"));
  game.confirmOn(2);
  EXPECT_EQ(game.bonus(), 2);
}

TEST(Relics, CannotBeChangedDuringAFight) {
  Reliquary game;
  game.spawn("skeletonWarrior", {14, 4});
  game.tick(2);
  game.confirmOn(0);
  EXPECT_EQ(game.bonus(), 3);
}

TEST(Relics, OneThatIsTakenAwayFreesItsPlace) {
  Reliquary game;
  game.send(TakeItem{"a", 1});
  EXPECT_FALSE(game.wears("a"));
  game.confirmOn(1);
  EXPECT_EQ(game.bonus(), 6);
}

} // namespace
} // namespace kata
