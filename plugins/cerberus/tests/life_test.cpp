#include "lair.hpp"
#include "tether.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>

#include <gmock/gmock.h>

namespace kata::cerberus {
namespace {

using testing::HasSubstr;

TEST(Tether, ClampsOnlyWhatIsOutside) {
  const Tether tether{{1, 1}, 3};
  EXPECT_EQ(tether.clamp({1, 1}), (Vec2{1, 1}));
  EXPECT_EQ(tether.clamp({4, 1}), (Vec2{4, 1}));
  EXPECT_TRUE(isNear(tether.clamp({7, 9}), {2.8F, 3.4F}));
  EXPECT_TRUE(tether.holds({4, 1}));
  EXPECT_FALSE(tether.holds({4.01F, 1}));
}

TEST(Tether, TakesAwayOnlyOutwardVelocity) {
  const Tether tether{{1, 1}, 3};
  EXPECT_EQ(tether.restrain({4, 1}, {5, 2}), (Vec2{0, 2}));
  EXPECT_EQ(tether.restrain({4, 1}, {-5, 2}), (Vec2{-5, 2}));
}

TEST(Body, PursuesToTheEdgeOfItsTetherCarryingItsHeadsWhileTheyAttack) {
  Lair lair({12, 6});
  lair.wait(2);
  ASSERT_TRUE(lair.misted());
  EXPECT_TRUE(isNear(lair.position(lair.middle), {12, 9}));
  EXPECT_TRUE(isNear(lair.position(lair.left), {11.5625F, 9.23F}));
  EXPECT_TRUE(isNear(lair.position(lair.right), {12.4375F, 9.23F}));
  EXPECT_EQ(lair.animation(lair.middle, "body"), "body_idle");
}

TEST(Body, IsPutBackWithinTheTickWhenPushedOutsideAndThePushEnds) {
  Lair lair({12, 2}, harmless);
  lair.wait(2);
  lair.publish(PushEntity{lair.middle, 0, -100});
  lair.tick();
  EXPECT_TRUE(isNear(lair.position(lair.middle), {12, 9}));
  lair.wait(1);
  EXPECT_EQ(lair.seen<MoveEntity>().size(), 1);
}

TEST(Body, StopsWhenTheMiddleHeadDiesAndStaysAsAMount) {
  Lair lair({12, 7});
  const Vec2 stopped = lair.position(lair.middle);
  lair.kill(lair.middle);
  lair.wait(4);
  EXPECT_TRUE(isNear(lair.position(lair.middle), stopped));
  EXPECT_NE(lair.get<Body>(lair.middle), nullptr);
  EXPECT_EQ(lair.seen<CerberusProjectileSpawned>().size(), 2);
}

TEST(Chain, RunsFromTheWallAnchorToFortyPercentOfTheBodysHeightAndChangesNoMovement) {
  Lair lair({12, 2}, harmless, R"({"wallAnchor": {"x": 4, "y": 19.5}})");
  const Chain chain = *lair.get<Chain>(lair.middle);
  EXPECT_EQ(chain.anchor, (Vec2{4, 19.5F}));
  EXPECT_EQ(xy(chain), (Vec2{0, -0.2F}));
  lair.wait(2);
  EXPECT_TRUE(isNear(lair.position(lair.middle), {12, 9}));
  EXPECT_TRUE(Lair(farAway).all<Chain>().empty());
}

TEST(Heads, HaveTheirOwnHealthAndBarsInOneGroup) {
  Lair lair(farAway);
  lair.publish(DealDamage{lair.left, 25});
  lair.tick();
  int order = 0;
  for (const auto& [head, health] :
       {std::pair(lair.left, 100), {lair.middle, 250}, {lair.right, 125}}) {
    EXPECT_EQ(lair.health(head), health);
    EXPECT_EQ(lair.get<BossBar>(head)->group, lair.middle);
    EXPECT_EQ(lair.get<BossBar>(head)->order, order++);
  }
  EXPECT_EQ(lair.get<Music>(lair.middle)->priority, 100);
}

TEST(Rage, StartsOnceAtHalfTheSummedHealthAndOutlastsHealing) {
  for (const float health : {250.0F, 400.0F}) {
    Lair lair(farAway, health == 250 ? "" : "health: 400");
    EXPECT_EQ(lair.health(lair.left), health / 2);
    EXPECT_EQ(lair.health(lair.middle), health);
    EXPECT_EQ(lair.health(lair.right), health / 2);
    lair.publish(DealDamage{lair.middle, health - 1});
    lair.tick();
    EXPECT_TRUE(lair.seen<EnragePhaseStarted>().empty());
    EXPECT_FALSE(lair.shows("left_aura"));
    lair.publish(DealDamage{lair.left, 1});
    lair.tick();
    EXPECT_EQ(lair.seen<EnragePhaseStarted>().size(), 3);
    lair.publish(Heal{lair.middle, 1000});
    lair.tick();
    EXPECT_TRUE(lair.shows("left_aura") && lair.shows("middle_aura") && lair.shows("right_aura"));
    lair.kill(lair.middle);
    lair.tick();
    EXPECT_EQ(lair.seen<EnragePhaseStarted>().size(), 3);
    EXPECT_FALSE(lair.shows("middle_aura"));
    EXPECT_TRUE(lair.shows("left_aura"));
  }
}

TEST(Rage, CountsDeadAndRemovedHeadsInTheMaximumButAnnouncesOnlyTheLiving) {
  Lair lair(farAway);
  lair.kill(lair.left);
  lair.tick();
  lair.publish(RemoveEntity{lair.right});
  lair.tick();
  ASSERT_EQ(lair.seen<EnragePhaseStarted>().size(), 1);
  EXPECT_EQ(lair.seen<EnragePhaseStarted>()[0].entity, lair.middle);
}

TEST(Rage, IsCheckedWhenAMaximumChanges) {
  Lair lair(farAway);
  lair.publish(SetMaxHealth{lair.left, 624});
  lair.tick();
  EXPECT_TRUE(lair.seen<EnragePhaseStarted>().empty());
  lair.publish(SetMaxHealth{lair.left, 625});
  lair.tick();
  EXPECT_EQ(lair.seen<EnragePhaseStarted>().size(), 3);
}

TEST(Deaths, AllThreeAtOnceLeaveOneCorpseAndNoRage) {
  Lair lair(farAway);
  for (const Entity head : {lair.left, lair.middle, lair.right}) lair.kill(head);
  lair.tick();
  EXPECT_TRUE(lair.seen<EnragePhaseStarted>().empty());
  EXPECT_EQ(lair.seen<SetFact>().size(), 1);
  lair.wait(4);
  ASSERT_TRUE(lair.shows("body_death"));
  EXPECT_THAT(lair.snapshot("cerberus"), testing::Not(HasSubstr("age")));
}

TEST(Deaths, InAnyOrderAHeadVanishesAloneAndOnlyTheLastClearsTheRoom) {
  std::array order{0, 1, 2};
  do {
    Lair lair({12, 10}, "", R"({"wallAnchor": {"x": 4, "y": 19.5}})");
    const std::array heads{lair.left, lair.middle, lair.right};
    const std::array<std::string, 3> names{"left", "middle", "right"};
    for (const int next : order) {
      lair.wait(1);
      EXPECT_TRUE(lair.seen<RoomCleared>().empty() && lair.seen<SetFact>().empty());
      EXPECT_EQ(lair.all<Chain>().size(), 1);
      EXPECT_FALSE(lair.shows(names[next] + "_stump"));
      lair.kill(heads[next]);
      lair.tick();
      EXPECT_EQ(lair.shows(names[next] + "_stump"), next != order.back());
    }
    EXPECT_EQ(lair.seen<RoomCleared>().size(), 1);
    EXPECT_EQ(lair.seen<SetFact>().at(0).name, Name("defeated.cerberus"));
    for (const Entity head : heads) EXPECT_FALSE(lair.exists(head));
    EXPECT_TRUE(lair.all<Chain>().empty() && lair.all<BossBar>().empty());
  } while (std::ranges::next_permutation(order).found);
}

TEST(Death, IsNoVictoryForAPlayerWhoHasDiedFirst) {
  Lair lair(farAway);
  lair.send(Player{lair.hero}, SetHealth{lair.hero, 0});
  for (const Entity head : {lair.left, lair.middle, lair.right}) lair.kill(head);
  lair.tick();
  EXPECT_TRUE(lair.shows("body_death"));
  EXPECT_TRUE(lair.seen<SetFact>().empty());
}

TEST(Death, OfAVariantFollowsItsOwnSettings) {
  Lair lair(farAway, "", R"({"death": {"seconds": 9}})");
  for (const Entity head : {lair.left, lair.middle, lair.right}) lair.kill(head);
  lair.tick();
  const auto burnsSlowly = [](const Sprite& it) {
    return it.animation == "body_death" && it.seconds == 9;
  };
  EXPECT_TRUE(std::ranges::any_of(lair.all<Sprite>(), burnsSlowly));
}

TEST(Leaving, OrANewGameIsNoVictoryAndLeavesNothingBehind) {
  for (const bool newGame : {false, true}) {
    Lair lair({12, 10}, "mist: {range: 0}");
    if (newGame)
      lair.publish(GameStarted{"elsewhere"});
    else
      lair.publish(EnterRoom{"elsewhere"});
    lair.wait(2);
    EXPECT_TRUE(lair.seen<SetFact>().empty() && lair.seen<EnragePhaseStarted>().empty());
    EXPECT_TRUE(lair.seen<DealDamage>().empty());
    EXPECT_FALSE(lair.exists(lair.left) || lair.shows("body_death"));
    EXPECT_THAT(lair.snapshot("cerberus"), testing::Not(HasSubstr("anchor")));
  }
}

TEST(TwoHounds, RageAndDieApart) {
  Lair lair(farAway);
  const CerberusAssembled other = lair.hound({4, 20});
  lair.kill(lair.middle);
  lair.tick();
  EXPECT_EQ(lair.seen<EnragePhaseStarted>().size(), 2);
  EXPECT_FALSE(lair.get<BossBar>(other.left)->enraged);
  lair.kill(lair.left);
  lair.kill(lair.right);
  lair.wait(3);
  EXPECT_TRUE(lair.seen<RoomCleared>().empty());
  EXPECT_NEAR(distance(lair.position(other.middle), {4, 20}), 3, 0.01);
}

TEST(Prey, ThatIsUnseenIsLeftAlone) {
  Lair lair(farAway);
  const Vec2 stood = lair.position(lair.middle);
  lair.publish(Unseen{lair.hero});
  lair.put({12, 10.5F});
  lair.wait(5);
  EXPECT_TRUE(isNear(lair.position(lair.middle), stood));
  EXPECT_TRUE(lair.seen<PlaySound>().empty());
}

TEST(Entrance, HoldsTheViewAndThePlayerAndLetsGoBeforeTheFirstAttack) {
  Lair lair({12, 7}, "", R"({"entrance": true})");
  lair.tick(119);
  EXPECT_EQ(lair.all<CameraFocus>().size(), 1);
  EXPECT_EQ(lair.all<ControlLock>().size(), 1);
  EXPECT_EQ(lair.seen<ShowBanner>().size(), 1);
  EXPECT_TRUE(isNear(lair.position(lair.middle), anchor));
  lair.tick();
  EXPECT_TRUE(lair.all<CameraFocus>().empty() && lair.all<ControlLock>().empty());
  EXPECT_TRUE(lair.all<BossBar>().empty());
  lair.wait(1);
  EXPECT_EQ(lair.all<BossBar>().size(), 3);
  EXPECT_EQ(lair.times<CerberusMistEntered>(), Times{162});
}

TEST(Settings, BaseAttackSetsTheBiteAndHalfOfItTheFireball) {
  Lair lair({12, 10}, "baseAttack: 50, mist: {range: 0}");
  lair.wait(1.5F);
  ASSERT_EQ(lair.seen<DealDamage>().size(), 2);
  EXPECT_EQ(lair.seen<DealDamage>()[0].amount, 50);
  EXPECT_EQ(lair.seen<DealDamage>()[1].amount, 25);
}

TEST(Mistakes, InSettingsArtAndARoomsWithAreReportedWithTheirPlace) {
  const auto complaint = [](const std::string& settings, const std::string& with) -> std::string {
    const std::string room =
        hall() + "enemySpawns: [{kind: cerberus, x: 5, y: 5, with: {" + with + "}}]";
    try {
      const TestGame game({.plugins = {"cerberus"},
                           .settings = "cerberus: {" + settings + "}",
                           .documents = {{"rooms/den.yaml", room}}});
      return game.problems();
    } catch (const std::exception& error) {
      return error.what();
    }
  };
  EXPECT_THAT(complaint("", "wallAncor: {x: 1, y: 1}"),
              testing::AllOf(HasSubstr("den.yaml:27"), HasSubstr("wallAnchor")));
  EXPECT_THAT(complaint("health: 0", ""), HasSubstr("'health'"));
  EXPECT_THAT(complaint("look: {image: images/effects.atlas}", ""), HasSubstr("body_idle"));
}

} // namespace
} // namespace kata::cerberus
