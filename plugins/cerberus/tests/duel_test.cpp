// The real player, with real key actions.

#include "lair.hpp"

#include <kata/events/player.hpp>

namespace kata::cerberus {
namespace {

class Duel : public TestGame {
public:
  explicit Duel(const std::string& room = "kennelsLair", const std::string& settings = "")
      : TestGame({.plugins = {"cerberus", "player"},
                  .settings = "cerberus: {" + settings + "}",
                  .room = room}) {
    tick();
    heads = seen<CerberusAssembled>().at(0);
    waitUntil([&] { return all<ControlLock>().empty(); }, 5);
  }

  /// Holds the keys that come nearest to a direction.
  void steer(Vec2 way) {
    way = normalized(way);
    const auto key = [&](Name action, float share) {
      share > 0.38F ? hold(action) : release(action);
    };
    key("left", -way.x);
    key("right", way.x);
    key("down", -way.y);
    key("up", way.y);
  }

  Vec2 toHound() { return position(heads.middle) - position(player()); }
  bool won() { return !exists(heads.middle); }
  bool lost() { return health(player()) <= 0; }

  template <class Play>
  void fight(Play play) {
    for (int i = 0; i < 120 * ticksPerSecond && !won() && !lost(); ++i) {
      play();
      tick();
    }
  }

  CerberusAssembled heads;
};

TEST(Sword, HitsEachHeadAloneFromItsOwnSideOfAHoundThatIsFreeToMove) {
  for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}}) {
    const Vec2 start = anchor + side * 6;
    Duel duel(hall() + "enemySpawns: [{kind: cerberus, x: 12, y: 12}]\nentryPoints: [{id: a, x: " +
                  std::to_string(start.x) + ", y: " + std::to_string(start.y) + "}]",
              harmless);
    duel.steer(-side);
    ASSERT_TRUE(
        duel.waitUntil([&] { return length(duel.toHound()) < (side.y < 0 ? 1.75 : 2); }, 3));
    duel.steer({});
    duel.press("attack");
    duel.wait(0.5F);
    EXPECT_EQ(duel.health(duel.heads.left), side.x < 0 ? 115 : 125);
    EXPECT_EQ(duel.health(duel.heads.middle), side.y < 0 ? 240 : 250);
    EXPECT_EQ(duel.health(duel.heads.right), side.x > 0 ? 115 : 125);
  }
}

class Standing : public testing::TestWithParam<std::tuple<std::string, std::string>> {};

// The east is left out: going round to silence the fireballs first is a tactic, and may win. The
// sword and heavy blows do that from the south-east too, and the last may leave both sides alive.
TEST_P(Standing, APlayerWhoWalksUpAndThenOnlyAttacksLoses) {
  const auto& [weapon, attack] = GetParam();
  for (const float bearing : {90.0F, 135.0F, 180.0F, 225.0F, 270.0F, 315.0F})
    for (const float near : {1.15F, 1.5F, 1.8F, 4.0F}) {
      const bool heavy = attack == "heavyAttack";
      if (bearing == 315 && (heavy || weapon == "weapon1")) continue;
      Duel duel;
      const Vec2 start = duel.position(duel.heads.middle) + fromAngle(bearing) * 4.2F;
      duel.publish(MoveEntity{duel.player(), start.x, start.y});
      duel.press(weapon);
      duel.steer(-fromAngle(bearing));
      duel.tick(2);
      duel.waitUntil([&] { return length(duel.toHound()) < near; }, 3);
      duel.steer({});
      duel.fight([&] { duel.press(attack); });
      EXPECT_TRUE(heavy ? !duel.won() : duel.lost())
          << "from " << bearing << " degrees, at " << near;
    }
}

TEST_P(Standing, SoDoesOneWhoStopsAnywhereOnTheWayFromTheDoor) {
  const auto& [weapon, attack] = GetParam();
  for (const float seconds : {0.05F, 0.3F, 0.6F, 0.9F}) {
    Duel duel;
    duel.press(weapon);
    duel.steer({0, 1});
    duel.wait(seconds);
    duel.steer({});
    duel.fight([&] { duel.press(attack); });
    EXPECT_TRUE(duel.lost()) << "after walking for " << seconds << " s";
  }
}

INSTANTIATE_TEST_SUITE_P(Lair, Standing,
                         testing::Combine(testing::Values("weapon1", "weapon2", "weapon3"),
                                          testing::Values("attack", "heavyAttack")),
                         [](const auto& test) {
                           return std::get<0>(test.param) + "_" + std::get<1>(test.param);
                         });

TEST(Lair, APlayerWhoDashesOutOfMistAndAwayFromBitesWins) {
  Duel duel;
  duel.fight([&] {
    const Vec2 to = duel.toHound();
    const bool warned = duel.get<Shape>(duel.heads.middle, Name("warningEnd")) != nullptr;
    const bool misted = !duel.all<Modifier>(duel.player()).empty();
    if (warned || (misted && length(to) < 3)) {
      duel.steer({-to.y, to.x});
      duel.press("dash");
    } else {
      duel.steer(to);
      if (length(to) < 1.9F) duel.press("attack");
    }
  });
  EXPECT_TRUE(duel.won());
  EXPECT_EQ(duel.seen<RoomCleared>().size(), 1);
}

} // namespace
} // namespace kata::cerberus
