// A sample of what tools/balance measures over more seeds.

#include "duel.hpp"

#include <gmock/gmock.h>

namespace kata::bot {
namespace {

using testing::IsSupersetOf;

const Boss& named(const std::string& id) {
  return *std::ranges::find(bosses(), id, &Boss::id);
}

class Against : public testing::TestWithParam<std::string> {};

TEST_P(Against, DodgingWinsWithEachWeaponAndTappingOrStandingLoses) {
  const Boss& boss = named(GetParam());
  float tile = 0.1F;
  for (const std::string& weapon : weapons()) {
    const Duel dodged = fight({boss, "dodge", weapon});
    EXPECT_TRUE(dodged.won) << weapon;
    EXPECT_EQ(dodged.problems, "");
    EXPECT_GT(dodged.seconds, boss.afterWaves ? 25 : 50) << weapon;
    EXPECT_LT(dodged.seconds, 150) << weapon;
    const Duel tapped = fight({boss, "tap", weapon});
    EXPECT_FALSE(tapped.won) << weapon;
    EXPECT_GE(tapped.damage, 100) << "it fought, and died";
    EXPECT_FALSE(fight({boss, "stand", weapon, 1, tile}).won) << weapon << " at " << tile;
    tile += 0.2F;
  }
}

INSTANTIATE_TEST_SUITE_P(Bosses, Against,
                         testing::Values("menoetes", "cerberus", "lamia", "coven", "campe",
                                         "demon"),
                         [](const auto& test) { return test.param; });

TEST(Bosses, ShowAllTheirAttacksEvenToTheKnife) {
  EXPECT_THAT(fight({named("cerberus"), "dodge", "knife"}).attacks,
              IsSupersetOf({"cerberusMistEntered", "attackStart", "cerberusProjectileSpawned",
                            "enragePhaseStarted"}));
  EXPECT_THAT(fight({named("demon"), "dodge", "knife"}).attacks,
              IsSupersetOf({"SMASH", "CLEAVE", "BREATH", "CAST", "changeBreathAttack"}));
}

TEST(Gentle, LetsOneWhoOnlyTapsFinish) {
  const Playthrough game = playWith("tap", "sword", 1, "gentle");
  EXPECT_TRUE(game.finished) << game.problems;
}

} // namespace
} // namespace kata::bot
