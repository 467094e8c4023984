// Slimey Boy, the victory, and the whole fight in its room.

#include "arena.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/grid.hpp>
#include <kata/paths.hpp>

#include <utility>

namespace kata::bosses {
namespace {

const std::string pinnedSlime = "slimeyBoy: {speed: 0}";

TEST(SlimeyBoy, CrawlsToTheNearestHumanAndBurstsOnce) {
  Arena game("", "slimeyBoy");
  EXPECT_EQ(game.health(game.boss), 240);
  game.fighter({0, 2}, "beast");
  const Entity far = game.fighter({6, 0});
  const Entity near = game.fighter({-5, 0});
  game.wait(10);
  EXPECT_EQ(game.harm(near), 58);
  EXPECT_EQ(game.harm(far), 0);
  EXPECT_FALSE(game.exists(game.boss));
  EXPECT_TRUE(game.seen<SetFact>().empty()) << "no Demon fell";
}

TEST(SlimeyBoy, SwellsWithinRangeAndBurstsByTheHealthThatItHasLeft) {
  Arena game(pinnedSlime, "slimeyBoy");
  const Entity edge = game.fighter({1.51F, 0});
  const Entity outside = game.fighter({0, 2.51F});
  const Entity beast = game.fighter({-1, 0}, "beast");
  game.wait(2);
  EXPECT_TRUE(game.warnings().empty());
  game.put(edge, {1.5F, 0});
  ASSERT_TRUE(game.shows("swell"));
  EXPECT_EQ(game.warnings().at(0).radius, 2.5F);
  game.put(edge, {2.5F, 0});
  game.publish(DealDamage{.target = game.boss, .amount = 140, .interrupts = true});
  game.tick(77);
  EXPECT_EQ(game.harm(edge), 0);
  game.tick();
  EXPECT_EQ(game.harm(edge), 30);
  EXPECT_EQ(game.harm(outside) + game.harm(beast), 0);
  EXPECT_EQ(game.health(game.boss), 0);
}

TEST(SlimeyBoy, FrozenOrKilledAsItSwellsItHarmsNobody) {
  Arena game(pinnedSlime, "slimeyBoy");
  const Entity human = game.fighter({1, 0});
  ASSERT_TRUE(game.shows("swell"));
  game.publish(ApplyEffect{game.boss, Effect::FREEZE});
  game.publish(ApplyEffect{game.boss, Effect::BURN});
  game.wait(2.5F);
  EXPECT_EQ(game.health(game.boss), 234);
  game.setHealth(game.boss, 0);
  EXPECT_TRUE(game.all<BossBar>().empty());
  game.wait(3);
  EXPECT_EQ(game.harm(human), 0);
}

TEST(SlimeyBoy, CrawlsAtHalfSpeedWhileSlowed) {
  Arena game("", "slimeyBoy");
  game.fighter({10, 0});
  game.publish(ApplyEffect{game.boss, Effect::SLOW});
  game.wait(1);
  EXPECT_NEAR(game.get<Position>(game.boss)->velocity.x, 1.3, 0.01);
}

TEST(Victory, ComesWithTheLastSlimeyBoyOfTheLastDemon) {
  Arena game;
  const Entity second = game.spawn("demon", {5, 5});
  game.tick();
  game.forget();
  for (const Entity demon : {game.boss, second}) {
    game.setHealth(demon, 0);
    game.wait(4);
    EXPECT_TRUE(game.seen<SetFact>().empty());
    EXPECT_TRUE(game.seen<RoomCleared>().empty());
    game.setHealth(game.find("slimeyBoy"), 0);
  }
  ASSERT_EQ(game.seen<SetFact>().size(), 1);
  EXPECT_EQ(game.seen<SetFact>()[0].name, Name("defeated.demon"));
  EXPECT_EQ(game.seen<RoomCleared>().size(), 1);
}

/// Plays the shipped room with the keys: closes in and swings, and if it `dodges`, walks out of
/// what has been marked for a quarter of a second. It never dashes.
class Duel : public TestGame {
public:
  Duel(bool dodges, Name weapon)
      : TestGame({.plugins = {"bosses", "player"}, .room = "abyssThrone"}), dodges_(dodges) {
    tick();
    press(weapon);
  }

  void fight() {
    while (health(player()) > 0 && !all<CurrentRoom>().first()->cleared && ticks() < toTicks(400)) {
      step();
      tick(3);
    }
  }

private:
  void step() {
    if (all<BossBar>().empty()) return;
    const Vec2 boss = position(all<BossBar>().first()->entity);
    const Vec2 here = position(player());
    notice();
    Vec2 best;
    float least = 1e9F;
    for (int i = 0; i < 9; ++i) {
      const int column = i % 3 - 1;
      const int row = i / 3 - 1;
      const Vec2 way = xy(Tile{column, row});
      const Vec2 there = here + normalized(way) * 0.4F;
      const float apart = distance(there, boss);
      const bool blocked = apart < 1 || Grid(all<RoomGrid>().first()).isWall(there + way * 0.3F);
      const float cost = 20 * danger(there) + apart + (blocked && way != Vec2{} ? 100.0F : 0.0F) +
                         4 * std::max(distance(there, {14, 9}) - 5, 0.0F);
      if (cost >= least) continue;
      least = cost;
      best = way;
    }
    steer("left", best.x < 0);
    steer("right", best.x > 0);
    steer("down", best.y < 0);
    steer("up", best.y > 0);
    if (marks_.empty() && distance(here, boss) < 1.9F) press("attack");
  }

  void notice() {
    if (all<Shape>().empty()) {
      calm_ = ticks();
      if (all<Projectile>().empty()) marks_.clear();
    } else if (dodges_ && ticks() - calm_ > toTicks(0.25F)) {
      marks_.assign(all<Shape>().begin(), all<Shape>().end());
      for (Shape& mark : marks_) {
        const auto* owner = get<Position>(mark.entity);
        mark.x += owner ? owner->x : 0;
        mark.y += owner ? owner->y : 0;
      }
    }
  }

  float danger(Vec2 at) const {
    float sum = 0;
    for (const Shape& mark : marks_) {
      const Vec2 offset = at - xy(mark);
      if (mark.form == Form::CIRCLE)
        sum += std::max(mark.radius + 0.4F - length(offset), 0.0F);
      else if (dot(offset, fromAngle(mark.angle)) > 0)
        sum += std::max(1 - std::abs(dot(offset, fromAngle(mark.angle + 90))), 0.0F);
    }
    return sum;
  }

  void steer(Name action, bool wanted) {
    if (std::exchange(held_[action], wanted) == wanted) return;
    if (wanted)
      hold(action);
    else
      release(action);
  }

  bool dodges_;
  Ticks calm_ = 0;
  std::vector<Shape> marks_;
  std::map<Name, bool> held_;
};

TEST(Fight, OneWhoStandsWhereTheyCameInAndAttacksLosesWithEachWeapon) {
  for (const Name weapon : {"weapon1", "weapon2", "weapon3"}) {
    Duel duel(false, weapon);
    duel.hold("up");
    duel.tick(2);
    duel.release("up");
    const auto fallen = [&] {
      duel.press("attack");
      return duel.health(duel.player()) == 0;
    };
    EXPECT_TRUE(duel.waitUntil(fallen, 60)) << weapon.str();
    EXPECT_GT(duel.health(duel.all<BossBar>().first()->entity), 750);
  }
}

TEST(Fight, ABlowWashesTheDemonOnlyFaintly) {
  Arena game;
  game.publish(DealDamage{game.boss, 1});
  game.tick();
  EXPECT_LT(game.seen<FlashEntity>().back().color.a, 128);
}

TEST(Fight, OneWhoGivesChaseButNeverDodgesLosesWithEachWeapon) {
  for (const Name weapon : {"weapon1", "weapon2", "weapon3"}) {
    Duel duel(false, weapon);
    duel.fight();
    EXPECT_EQ(duel.health(duel.player()), 0);
    EXPECT_LT(duel.health(duel.all<BossBar>().first()->entity), 1450);
    EXPECT_TRUE(duel.seen<SetFact>().empty());
  }
}

TEST(Fight, OneWhoWalksOutOfTheWarningsWinsAndTheSameWayEachTime) {
  std::vector<Ticks> lengths;
  for (int run = 0; run < 2; ++run) {
    Duel duel(true, "weapon1");
    duel.fight();
    EXPECT_EQ(std::ranges::count(duel.seen<SetFact>(), "defeated.demon", &SetFact::name), 1)
        << duel.health(duel.player());
    lengths.push_back(duel.ticks());
    RecordProperty("seconds", std::to_string(toSeconds(duel.ticks())));
  }
  EXPECT_GT(lengths[0], toTicks(60));
  EXPECT_LT(lengths[0], toTicks(300));
  EXPECT_EQ(lengths[0], lengths[1]);
}

TEST(Fight, FromEveryTileThereIsTimeToWalkOutOfAnySmash) {
  TestGame game({.plugins = {"bosses"}, .room = "abyssThrone"});
  game.tick();
  const Grid grid(game.all<RoomGrid>().first());
  std::vector<Tile> floor;
  for (int y = 0; y < grid.height(); ++y)
    for (int x = 0; x < grid.width(); ++x)
      if (!grid.isWall(Tile{x, y})) floor.push_back({x, y});
  const float walk = 4.5F * (1.3F - 0.25F);
  for (const Tile player : floor) {
    const PathField field(grid, player);
    std::vector<Tile> refuges = floor;
    std::erase_if(refuges, [&](Tile tile) { return field.distance(tile).value_or(99) > walk; });
    for (const Tile landing : floor)
      ASSERT_TRUE(
          std::ranges::any_of(refuges, [&](Tile to) { return distance(xy(to), xy(landing)) > 3; }))
          << player.x << ", " << player.y;
  }
}

} // namespace
} // namespace kata::bosses
