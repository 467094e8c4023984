#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/testing.hpp>
#include <player/events.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::ElementsAre;

struct Armed : TestGame {
  explicit Armed(const std::string& weapons = "")
      : TestGame({.plugins = {"player"},
                  .settings = "player: {weapons: {spear: {remove: true}, hammer: {remove: true}, " +
                              weapons + "}}"}),
        hero(spawn("player", {10, 10})) {
    tick(2);
  }

  std::string held() { return get<WeaponInHand>(hero)->weapon.str(); }
  std::vector<std::string> slots() {
    std::multimap<int, std::string> sorted;
    for (const HudSlot& it : all<HudSlot>())
      if (it.action.text().starts_with("weapon"))
        sorted.emplace(it.order, it.tag.str() + ' ' + it.action.str());
    std::vector<std::string> found;
    found.reserve(sorted.size());
    for (const auto& [order, slot] : sorted) found.push_back(slot);
    return found;
  }
  HitArea swing() {
    tap("attack");
    wait(0.6F);
    return seen<HitArea>().back();
  }
  void modify(Stat stat, float factor, float add = 0) {
    send(Modifier{
        .entity = hero, .tag = enumName(stat), .stat = stat, .factor = factor, .add = add});
  }

  Entity hero;
};

TEST(Armoury, ANewWeaponTakesWhatItLacksFromItsBaseAndTheNextFreeKey) {
  Armed game("fang: {base: knife, quick: {damage: 3, effect: burn, damageType: fire}}");
  EXPECT_EQ(game.slots().back(), "fang weapon4");
  game.tap("weapon4");
  const HitArea blow = game.swing();
  EXPECT_EQ(std::tuple(blow.amount, blow.radius, blow.effect),
            std::tuple(3.0F, 1.05F, Effect::BURN));
  EXPECT_EQ(std::tuple(blow.damageType, blow.via, blow.weapon),
            std::tuple(Name("fire"), Name("attack"), Name("fang")));
}

TEST(Armoury, ARemovedWeaponFreesItsKeyAndCanStillBeABase) {
  Armed game("sword: {remove: true}, bow: {remove: true}, axe: {base: sword}");
  EXPECT_THAT(game.slots(), ElementsAre("axe weapon1", "knife weapon2"));
  EXPECT_EQ(game.held(), "axe");
  EXPECT_EQ(game.problems(), "");
}

TEST(Armoury, OneThatIsNotGrantedCannotBeChosenUntilItIsAndThenIsSaved) {
  Armed game("fang: {base: knife, granted: false}");
  game.tap("weapon4");
  game.send(EquipWeapon{"fang"});
  EXPECT_EQ(game.held(), "sword");
  EXPECT_EQ(game.slots().size(), 3);
  game.send(GrantWeapon{"fang"}, GrantWeapon{"bow", false}, EquipWeapon{"fang"});
  EXPECT_EQ(game.held(), "fang");

  game.send(SaveRequested{});
  const auto saved = game.seen<SaveSection>();
  game.send(GameStarted{});
  EXPECT_THAT(game.slots(), ElementsAre("sword weapon1", "knife weapon2", "bow weapon3"));
  game.send(GameStarted{{}, std::vector<SaveSection>(saved.begin(), saved.end())});
  EXPECT_THAT(game.slots(), ElementsAre("sword weapon1", "knife weapon2", "fang weapon4"));
  EXPECT_EQ(game.held(), "fang");
}

TEST(Armoury, AHeroWithNoneCannotAttackUntilGivenOne) {
  Armed game("sword: {granted: false}, knife: {granted: false}, bow: {remove: true}");
  game.tap("attack");
  game.tap("nextWeapon");
  game.wait(0.5F);
  EXPECT_TRUE(game.seen<PlayerAttacked>().empty());
  game.send(GrantWeapon{"knife"});
  EXPECT_EQ(game.swing().weapon, Name("knife"));
}

TEST(Armoury, NextWeaponGoesRoundAllEvenPastNine) {
  std::string more;
  for (const char id : std::string("abcdefg")) more += std::string(1, id) + ": {base: bow}, ";
  Armed game(more + "knife: {granted: false}");
  std::string order;
  for (int i = 0; i < 9; ++i) {
    game.tap("nextWeapon");
    order += game.held() + ' ';
  }
  EXPECT_EQ(order, "bow a b c d e f g sword ");
  game.tap("weapon9");
  EXPECT_EQ(game.held(), "f");
}

TEST(Armoury, TheHeroAttacksWhereItAimsWhileItWalksAnotherWay) {
  Armed game;
  game.hold("left");
  game.send(Aim{30});
  EXPECT_NEAR(game.swing().angle, 30, 0.01);
  EXPECT_LT(game.position(game.hero).x, 9);
  game.withdraw(Aim{});
  EXPECT_NEAR(std::abs(game.swing().angle), 180, 0.01);
}

TEST(HeroStats, ReachAndAttackSpeedChangeAnAttack) {
  Armed game;
  const auto blowsInThreeSeconds = [&] {
    game.forget();
    for (int i = 0; i < 180; ++i) game.tap("attack");
    return static_cast<double>(game.seen<HitArea>().size());
  };
  const double plain = blowsInThreeSeconds();
  game.modify(Stat::ATTACK_SPEED, 2);
  game.modify(Stat::REACH, 2, 0.1F);
  EXPECT_NEAR(blowsInThreeSeconds(), 2 * plain, 2);
  EXPECT_FLOAT_EQ(game.seen<HitArea>().back().radius, 3);
}

TEST(HeroStats, DashesComeBackOneAtATime) {
  Armed game;
  game.modify(Stat::DASH_COUNT, 1, 2);
  game.modify(Stat::DASH_COOLDOWN, 5);
  for (int i = 0; i < 120; ++i) game.tap("dash");
  EXPECT_EQ(game.seen<PlayerDashed>().size(), 3);
  game.wait(1.1F);
  EXPECT_EQ(game.get<HudSlot>(game.hero, Name("dash"))->count, 1);
  game.wait(3);
  EXPECT_EQ(game.get<HudSlot>(game.hero, Name("dash"))->count, 2);
}

TEST(HeroStats, AnAddToSpeedIsInTilesASecond) {
  Armed game;
  game.modify(Stat::MOVE_SPEED, 1, 1.5F);
  game.hold("right");
  game.wait(1);
  EXPECT_NEAR(game.position(game.hero).x, 16, 0.11);
}

} // namespace
} // namespace kata
