#include "den.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/projectiles.hpp>

namespace kata {
namespace {

TEST(Variants, OneChangesItsBasesSettingsAndLeavesTheBaseAlone) {
  Den den("- {id: king, base: plagueRat, damage: 20}\n"
          "- {id: plagueRat, base: rat, health: 90, tint: '#90d060', immune: slow}",
          "enemySpawns: [{kind: king, x: 9, y: 5}]");
  const Entity king = den.living("king").at(0);
  EXPECT_EQ(den.health(king), 90);
  EXPECT_EQ(den.get<EntityKind>(king)->base, Name("rat"));
  EXPECT_EQ(den.get<Sprite>(king)->tint, (Color{0x90, 0xd0, 0x60}));
  den.send(ApplyEffect{king, Effect::SLOW});
  EXPECT_TRUE(den.all<StatusEffect>().empty());
  ASSERT_TRUE(den.waitUntil([&] { return den.wounds() > 0; }, 4));
  EXPECT_EQ(den.wounds(), 20);
  EXPECT_EQ(den.health(den.put("rat", {15, 5})), 15);
}

TEST(Variants, ARoomOfThemIsWonAsAnyOther) {
  Den den(Den::one("health: 5"), "enemySpawns: [{kind: it, x: 9, y: 5}]");
  EXPECT_FALSE(den.cleared());
  den.send(SetHealth{den.living("it").at(0), 0});
  EXPECT_TRUE(den.seen<RoomCleared>().at(0).earned);
}

TEST(Variants, WithOverridesSettingsForOneSpawnAndThroughAReload) {
  Den den("- {id: big, base: spider, health: 50}",
          "enemySpawns: [{kind: big, x: 9, y: 5, with: {speed: 0, damage: 3, shot: {speed: 20}}}]");
  den.reload("enemies");
  ASSERT_TRUE(den.waitUntil([&] { return den.wounds() > 0; }, 4));
  EXPECT_EQ(den.wounds(), 3);
  EXPECT_EQ(den.health(den.living("big").at(0)), 50);
  EXPECT_EQ(den.seen<LaunchProjectile>().at(0).speed, 20);
  EXPECT_EQ(den.seen<LaunchProjectile>().at(0).range, 40) << "the rest of `shot` stays";
  EXPECT_EQ(den.health(den.put("rat", {15, 5}, R"({"health": 77})")), 77);
}

TEST(Variants, ListedBehavioursComeBeforeTheKindsOwn) {
  Den den(
      "- {id: archer, base: skeletonWarrior, behaviours: {use: shoot, cooldown: 60, damage: 1}}");
  den.put("archer", {11, 5});
  ASSERT_TRUE(den.waitUntil([&] { return den.wounds() > 1; }, 6));
  EXPECT_EQ(den.wounds(), 11);
}

TEST(Variants, TheDemonIsNotDefeatedWhileAVariantOfItLives) {
  Den den("- {id: imp, base: demon}");
  const std::array imps{den.put("imp", {15, 3}), den.put("imp", {15, 7})};
  for (const Entity imp : imps) {
    EXPECT_EQ(std::ranges::count(den.seen<SetFact>(), "defeated.demon", &SetFact::name), 0);
    den.send(SetHealth{imp, 0});
    den.wait(4);
    den.send(SetHealth{den.living("slimeyBoy").at(0), 0});
  }
  EXPECT_EQ(std::ranges::count(den.seen<SetFact>(), "defeated.demon", &SetFact::name), 1);
}

TEST(Variants, TheBossesHaveThemToo) {
  Den den("- {id: imp, base: demon, health: 50, modifiers: {stat: damage_taken, add: -1}}\n"
          "- {id: pup, base: cerberus, health: 20, immune: burn}",
          "enemySpawns: [{kind: pup, x: 15, y: 5, with: {entrance: true, baseAttack: 1}}]");
  const Entity imp = den.put("imp", {10, 5});
  den.send(DealDamage{imp, 5});
  EXPECT_EQ(den.health(imp), 46);
  EXPECT_EQ(den.health(den.living("pup").at(0)), 20);
  const Entity head = den.living("cerberusHead").at(0);
  den.send(ApplyEffect{head, Effect::BURN});
  EXPECT_EQ(den.health(head), 10);
  EXPECT_TRUE(den.all<StatusEffect>().empty());
}

const std::string hound =
    Den::one("hostile: false, health: 500, speed: 4, behaviours: [{use: strike}, {use: chase}]");

void saveAndLoad(Den& den) {
  den.forget();
  den.send(SaveRequested{});
  const auto saved = den.seen<SaveSection>();
  const std::vector<SaveSection> sections(saved.begin(), saved.end());
  den.send(GameStarted{"annex", sections});
  den.tick(2);
}

TEST(Allies, OneFightsBesideThePlayerAndLetsTheRoomClear) {
  Den den(
      hound,
      "fixtures: [{kind: it, x: 4, y: 5}]\nenemySpawns: [{kind: skeletonWarrior, x: 12, y: 5}]");
  const Entity it = den.living("it").at(0);
  den.send(HitArea{
      .source = den.player(), .faction = "human", .x = 5, .y = 5, .radius = 3, .amount = 9});
  EXPECT_EQ(den.health(it), 500) << "the player's blows spare it";
  EXPECT_TRUE(den.waitUntil([&] { return den.cleared(); }, 15));
  EXPECT_EQ(den.seen<EntityDied>().at(0).killer, it);
}

TEST(Allies, OneFollowsFromRoomToRoomAndNoSecondIsMet) {
  Den den(hound, "fixtures: [{kind: it, x: 15, y: 5}]");
  const Entity it = den.living("it").at(0);
  den.wait(3);
  EXPECT_LT(den.gap(it), 2);
  den.send(MoveEntity{it, 18, 2}, EnterRoom{"annex"});
  den.tick();
  EXPECT_LT(den.gap(it), 1.5);
  den.send(EnterRoom{"den"});
  EXPECT_THAT(den.living("it"), testing::ElementsAre(it));
}

TEST(Allies, OneIsSavedWhileItLivesAndANewGameHasNone) {
  Den den(hound, "fixtures: [{kind: it, x: 4, y: 5, with: {health: 70}}]");
  for (int i = 0; i < 2; ++i) saveAndLoad(den);
  ASSERT_EQ(den.living("it").size(), 1);
  EXPECT_EQ(den.health(den.living("it")[0]), 70);
  den.send(SetHealth{den.living("it")[0], 0});
  saveAndLoad(den);
  EXPECT_TRUE(den.living("it").empty());
  den.send(EnterRoom{"den"});
  EXPECT_EQ(den.living("it").size(), 1);
  den.send(GameStarted{"annex"});
  den.tick(2);
  EXPECT_TRUE(den.living("it").empty());
}

TEST(Allies, OneWhosePluginHasStoppedStaysInTheSave) {
  Den den("- {id: pet, base: rat, hostile: false}", "fixtures: [{kind: pet, x: 4, y: 5}]");
  den.send(StopPlugin{"enemies"});
  den.tick(2);
  EXPECT_TRUE(den.living("pet").empty());
  EXPECT_THAT(den.snapshot("creatures"), testing::HasSubstr(R"("allies":[{"kind":"pet")"));
}

TEST(Allies, WhatOneSummonsIsOnItsSide) {
  Den den("- {id: pet, base: necromancer, hostile: false, summonCooldown: 1}\n" +
          Den::one("health: 999"));
  den.put("pet", {7, 5});
  den.put("it", {11, 5});
  den.wait(5);
  ASSERT_FALSE(den.living("skeletonWarrior").empty());
  EXPECT_EQ(den.get<Fighter>(den.living("skeletonWarrior")[0])->faction, Name("human"));
  EXPECT_EQ(den.wounds(), 0);
}

TEST(Allies, ATamedRatBitesMonstersAndNotThePlayer) {
  Den den("- {id: pet, base: rat, hostile: false}\n" + Den::one("health: 8"));
  den.put("pet", {7, 5});
  den.wait(4);
  EXPECT_TRUE(den.cleared());
  den.put("it", {11, 5});
  EXPECT_TRUE(den.waitUntil([&] { return den.cleared(); }, 6));
  EXPECT_EQ(den.wounds(), 0);
}

} // namespace
} // namespace kata
