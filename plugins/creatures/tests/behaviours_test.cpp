#include "den.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/senses.hpp>

namespace kata {
namespace {

TEST(Behaviours, AChaserComesCloseAndStrikesAfterAWarning) {
  Den den(Den::one("behaviours: [{use: strike, damage: 6, effect: slow}, {use: chase}]"));
  const Entity it = den.put("it", {12, 5});
  ASSERT_TRUE(den.waitUntil([&] { return !den.all<Shape>(it).empty(); }, 5));
  den.wait(0.4F);
  EXPECT_EQ(den.wounds(), 0);
  den.wait(0.2F);
  EXPECT_EQ(den.wounds(), 6);
  EXPECT_NE(den.get<StatusEffect>(den.player(), Name("slow")), nullptr);
}

TEST(Behaviours, ALargeCreatureStillReachesWhatItCanComeUpTo) {
  Den den(Den::one("radius: 1.2, behaviours: [{use: strike}, {use: chase}]"));
  den.put("it", {10, 5});
  EXPECT_TRUE(den.waitUntil([&] { return den.wounds() > 0; }, 5));
}

TEST(Behaviours, AChargerWaitsUntilItsTargetIsInRange) {
  Den den(Den::one("behaviours: {use: charge, range: 6, damage: 9}"));
  const Entity it = den.put("it", {12, 5});
  den.wait(3);
  EXPECT_EQ(den.position(it).x, 12);
  den.send(MoveEntity{den.player(), 7, 5});
  den.wait(1.5F);
  EXPECT_EQ(den.wounds(), 9);
}

TEST(Behaviours, AShooterFiresFansAndSpinningVolleys) {
  Den den(Den::one(
      "behaviours: {use: shoot, count: 3, spread: 30, volleys: 2, spin: 90, cooldown: 60}"));
  den.put("it", {10, 5});
  ASSERT_TRUE(den.waitUntil([&] { return den.all<Projectile>().size() == 6; }, 3));
  std::vector<float> angles;
  for (const Projectile& shot : den.all<Projectile>())
    angles.push_back(std::round(angleOf(den.get<Position>(shot.entity)->velocity)));
  EXPECT_THAT(angles, testing::ElementsAre(165, testing::AnyOf(180, -180), -165, -105, -90, -75));
}

TEST(Behaviours, ALobLandsWhereTheTargetStood) {
  Den den(Den::one("behaviours: {use: lob, damage: 7, cooldown: 2}"));
  den.put("it", {10, 5});
  ASSERT_TRUE(den.waitUntil([&] { return den.wounds() == 7; }, 3));
  ASSERT_TRUE(den.waitUntil([&] { return !den.all<Projectile>().empty(); }, 3));
  den.send(MoveEntity{den.player(), 5, 7});
  den.wait(1.2F);
  EXPECT_EQ(den.wounds(), 7);
}

TEST(Behaviours, OneKeepsItsDistance) {
  Den den(Den::one("behaviours: {use: keepAway, distance: 5}"));
  const Entity it = den.put("it", {6, 5});
  den.wait(4);
  EXPECT_NEAR(den.gap(it), 5.5, 0.2);
}

TEST(Behaviours, ASummonerKeepsToItsMost) {
  Den den(Den::one("behaviours: {use: summon, kind: imp, cooldown: 1, count: 2, most: 3}") +
          "- {id: imp, image: images/rat.atlas}");
  den.put("it", {9, 5});
  den.wait(1.9F);
  EXPECT_EQ(den.living("imp").size(), 2);
  den.wait(5);
  EXPECT_EQ(den.living("imp").size(), 3);
}

TEST(Behaviours, AHealerTendsTheWorstHurtOfItsOwnSide) {
  Den den(Den::one("behaviours: {use: heal, amount: 5, cooldown: 60}") +
          "- {id: imp, image: images/rat.atlas, health: 20}");
  const std::array all{den.put("it", {9, 5}), den.put("imp", {10, 5}), den.put("imp", {11, 5})};
  den.send(SetHealth{all[0], 1}, SetHealth{all[1], 15}, SetHealth{all[2], 8},
           SetHealth{den.player(), 1});
  den.wait(2);
  EXPECT_THAT((std::array{den.health(all[0]), den.health(all[1]), den.health(all[2]),
                          den.health(den.player())}),
              testing::ElementsAre(1, 15, 13, 1));
}

TEST(Behaviours, AnExplosionIsTheEndOfItUnlessAHeavyBlowBreaksItOff) {
  Den den(Den::one("behaviours: {use: explode, damage: 30}"));
  const Entity it = den.put("it", {6, 5});
  den.wait(0.6F);
  den.send(DealDamage{.target = it, .amount = 1, .interrupts = true});
  den.wait(0.6F);
  EXPECT_EQ(den.wounds(), 0);
  den.wait(1);
  EXPECT_EQ(den.wounds(), 30);
  EXPECT_TRUE(den.cleared());
}

TEST(Behaviours, AGuardBlocksFromTheFrontUntilItTires) {
  Den den(Den::one("speed: 0, behaviours: {use: guard, seconds: 2, turnRate: 10}"));
  const Entity it = den.put("it", {8, 5});
  const auto strikeFrom = [&](float x) {
    den.send(MoveEntity{den.player(), x, 5});
    den.send(DealDamage{it, 1, den.player()});
    return den.health(it);
  };
  EXPECT_EQ(strikeFrom(6), 20);
  EXPECT_EQ(strikeFrom(10), 19);
  den.wait(2);
  EXPECT_EQ(strikeFrom(6), 18);
}

TEST(Behaviours, ABurrowerCannotBeHurtUntilItComesUpUnderItsTarget) {
  Den den(Den::one("behaviours: {use: burrow, damage: 12}"));
  const Entity it = den.put("it", {12, 5});
  ASSERT_TRUE(den.waitUntil([&] { return den.get<Sprite>(it, Name("mound")); }, 2));
  den.send(DealDamage{it, 5});
  EXPECT_EQ(den.get<Sprite>(it, Name()), nullptr);
  ASSERT_TRUE(den.waitUntil([&] { return den.wounds() == 12; }, 4));
  den.send(DealDamage{it, 1});
  EXPECT_EQ(den.health(it), 19);
  EXPECT_EQ(den.all<Sprite>(it).size(), 1);
}

TEST(Behaviours, OneBlinksAwayFromWhoeverComesClose) {
  Den den(Den::one("behaviours: {use: blink, distance: 6}"));
  const Entity it = den.put("it", {6, 5});
  den.wait(1.6F);
  EXPECT_NEAR(den.gap(it), 6, 0.75);
}

TEST(Behaviours, ASplitLeavesNoMomentInWhichTheRoomIsClear) {
  Den den(Den::one("behaviours: {use: split, kind: rat, count: 3}"));
  const Entity it = den.put("it", {12, 5});
  den.forget();
  den.send(SetHealth{it, 0});
  den.tick(2);
  EXPECT_EQ(den.living("rat").size(), 3);
  EXPECT_TRUE(den.seen<RoomCleared>().empty());
}

TEST(Behaviours, OneThatSplitsIntoItselfCannotDoubleForEver) {
  Den den(Den::one("deathTime: 0, behaviours: {use: split, kind: it, count: 8}"));
  den.put("it", {12, 5});
  for (int i = 0; i < 5; ++i)
    den.send(HitArea{.faction = "human", .x = 12, .y = 5, .radius = 30, .amount = 99});
  EXPECT_LE(den.living("it").size(), 500);
  EXPECT_TRUE(den.seen<PluginStopped>().empty());
}

TEST(Behaviours, AnAttackThatHasBegunIsFinishedBeforeAHigherOne) {
  Den den(Den::one("behaviours: [{use: strike}, {use: lob, windup: 1, wakeTime: 0}]"));
  den.put("it", {9, 5});
  den.wait(0.5F);
  den.send(MoveEntity{den.player(), 8, 5});
  den.wait(0.6F);
  EXPECT_EQ(den.seen<LaunchProjectile>().size(), 1);
  EXPECT_TRUE(den.seen<HitArea>().empty());
}

TEST(Behaviours, AttackSpeedShortensTheWaitAndNotTheWarning) {
  const auto blowsInTenSeconds = [](const std::string& factor) {
    Den den(Den::one("speed: 0, modifiers: {stat: attack_speed, factor: " + factor +
                     "}, behaviours: {use: strike, windup: 0.5, cooldown: 2, knockback: 0}"));
    den.put("it", {6, 5});
    den.wait(10);
    return den.seen<HitArea>().size();
  };
  EXPECT_EQ(blowsInTenSeconds("1"), 4);
  EXPECT_EQ(blowsInTenSeconds("4"), 10);
}

TEST(Phases, EachChangesTheListOnceAndAddsItsTraits) {
  Den den(
      Den::one("name: Queen, bossBar: true, health: 100, behaviours: {use: shoot}, phases: ["
               "{below: 0.5, behaviours: {use: chase}, modifiers: {stat: damage_taken, add: -1}},"
               "{below: 0.2, immune: burn}]"));
  const Entity it = den.put("it", {10, 5});
  EXPECT_EQ(den.get<BossBar>(it)->title, Text("Queen"));
  den.send(SetHealth{it, 50});
  den.send(Heal{it, 50});
  den.reload("creatures");
  den.forget();
  den.wait(4);
  EXPECT_TRUE(den.seen<LaunchProjectile>().empty());
  EXPECT_LT(den.gap(it), 1);
  EXPECT_TRUE(den.get<BossBar>(it)->enraged);
  den.send(DealDamage{it, 91});
  den.send(ApplyEffect{it, Effect::BURN});
  EXPECT_EQ(den.health(it), 10);
  EXPECT_TRUE(den.all<StatusEffect>().empty());
  ASSERT_EQ(den.seen<PhaseStarted>().size(), 1);
  EXPECT_EQ(den.seen<PhaseStarted>()[0].phase, 2);
  den.send(SetHealth{it, 0});
  EXPECT_EQ(den.get<BossBar>(it), nullptr);
}

/// Whether it sets foot on spikes that lie across its way, with room to go round or without.
bool treadsOnSpikes(Name kind, const std::string& with, int rows) {
  std::string fixtures = "fixtures:\n";
  for (int y = 5 - rows / 2; y <= 5 + rows / 2; ++y)
    fixtures += "- {kind: spikes, x: 9, y: " + std::to_string(y) + ", with: {phase: 99}}\n";
  Den den(Den::one("behaviours: {use: chase}"), fixtures);
  const Entity it = den.put(kind, {13, 5}, with);
  bool trod = false;
  EXPECT_TRUE(den.waitUntil(
      [&] {
        const Vec2 at = den.position(it);
        trod = trod || (std::abs(at.x - 9) < 0.45F &&
                        std::abs(at.y - 5) < static_cast<float>(rows) / 2 - 0.05F);
        return den.gap(it) < 1.2F;
      },
      12));
  return trod;
}

TEST(Traps, AreWalkedRoundWhereThatCanBeDoneByThoseWhoAvoidThem) {
  EXPECT_FALSE(treadsOnSpikes("it", "", 3));
  EXPECT_FALSE(treadsOnSpikes("skeletonWarrior", "", 3));
  EXPECT_TRUE(treadsOnSpikes("it", "", 9));
  EXPECT_TRUE(treadsOnSpikes("it", R"({"avoidsTraps": false})", 3));
  EXPECT_TRUE(treadsOnSpikes("rat", "", 3));
}

TEST(Sight, IsTrustedOnlyUntilEitherChangesTile) {
  Den den(
      Den::one(
          "lookInterval: 2, speed: 0, behaviours: {use: shoot, range: 20, windup: 0, wakeTime: 0}"),
      "tiles: [{x: 8, y: 5, tile: '#'}]");
  den.put("it", {12, 5});
  den.wait(0.2F);
  EXPECT_TRUE(den.seen<LaunchProjectile>().empty());
  den.send(MoveEntity{den.player(), 5, 8});
  den.tick();
  EXPECT_EQ(den.seen<LaunchProjectile>().size(), 1);
}

} // namespace
} // namespace kata
