#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/testing.hpp>
#include <lampad/events.hpp>

#include <gtest/gtest.h>

namespace {

using namespace kata;

TestSetup hall() {
  return {.plugins = {"lampad", "player"},
          .settings = "lampad: {speed: 0}",
          .room = R"({layout: ["........", "........"], entryPoints: [{id: start, x: 1, y: 1}]})"};
}

struct Grove : testing::Test {
  TestGame game{hall()};

  Entity wake() {
    const Entity her = game.spawn("lampad", {5, 1});
    game.tick(2);
    return her;
  }

  template <class E>
  void send(const E& event) {
    game.publish(event);
    game.tick(5);
  }
};

TEST_F(Grove, TheOptionIsOfferedAndDoublesAnEmber) {
  send(Preference{"lampadTemper", "fierce"});
  EXPECT_NE(game.get<Option>(Name("lampadTemper")), nullptr);
  wake();
  game.wait(1);
  const auto shots = game.seen<LaunchProjectile>();
  ASSERT_EQ(shots.size(), 1U);
  EXPECT_EQ(shots[0].damage, 8);
  EXPECT_EQ(shots[0].effect, Effect::BURN);
}

TEST_F(Grove, SheVeilsHerselfFromStrengthenedBlows) {
  const Entity her = wake();
  send(Modifier{game.player(), "rage", Stat::DAMAGE_DEALT, 3});
  send(DealDamage{.target = her, .amount = 4, .source = game.player()});
  EXPECT_EQ(game.health(her), 24 - 4 * 3 * 0.5F);
}

TEST_F(Grove, FrozenSheThrowsNothing) {
  send(ApplyEffect{wake(), Effect::FREEZE, 2});
  game.wait(1.5F);
  EXPECT_TRUE(game.seen<lampad::Hurled>().empty());
  game.wait(1.5F);
  EXPECT_EQ(game.seen<lampad::Hurled>().size(), 1U);
}

TEST_F(Grove, OnlyADeathThatAnAreaCausedCountsAsSweptEvenAcrossAReload) {
  send(DealDamage{.target = wake(), .amount = 99});
  wake();
  game.reload("lampad");
  send(HitArea{.source = game.player(), .faction = "human", .x = 5, .y = 1, .amount = 99});
  const auto* tally = game.get<lampad::Tally>();
  ASSERT_NE(tally, nullptr);
  EXPECT_EQ(tally->quenched, 2);
  EXPECT_EQ(tally->swept, 1);
}

TEST_F(Grove, ASaveOfVersionOneKeepsItsBlessingAndANewGameHasNone) {
  const std::vector<SaveSection> old{{"lampad", 1, {R"({"kills": 3, "blessed": true})"}}};
  send(GameStarted{.roomId = "selection", .sections = old});
  EXPECT_NE(game.get<Fact>(Name("lampad.quenched")), nullptr);
  EXPECT_TRUE(game.seen<lampad::RitePerformed>().empty());
  const auto* blessing = game.get<Modifier>(game.player(), Name("lampad.kindling"));
  ASSERT_NE(blessing, nullptr);
  EXPECT_EQ(blessing->stat, Stat::MOVE_SPEED);

  send(GameStarted{.roomId = "selection"});
  EXPECT_EQ(game.get<Fact>(Name("lampad.quenched")), nullptr);
  EXPECT_EQ(game.get<Modifier>(game.player(), Name("lampad.kindling")), nullptr);
}

TEST(Rites, OneWhoseEventHasAnUnknownFieldIsRefused) {
  TestSetup setup = hall();
  setup.documents["rites/odd.yaml"] = "publish: {giveItem: {itemId: lampadOil}}";
  EXPECT_NO_THROW(TestGame{setup});
  setup.documents["rites/odd.yaml"] = "publish: {giveItem: {itemId: lampadOil, flavour: 1}}";
  EXPECT_ANY_THROW(TestGame{setup});
}

} // namespace
