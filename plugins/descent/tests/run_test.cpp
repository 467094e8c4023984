#include "playing.hpp"

#include <kata/events/devices.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/menus.hpp>

#include <set>

namespace kata::descent {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST(Run, IsThreeRegionsOfFourOrFiveChambersAndABoss) {
  Playing game;
  game.begin(7);
  game.reachTheBottom();
  std::map<int, std::vector<bool>> bossesByTier;
  for (const CurrentChamber& it : game.seen<CurrentChamber>())
    bossesByTier[it.tier].push_back(it.boss);
  ASSERT_EQ(bossesByTier.size(), 3);
  for (const auto& [tier, bosses] : bossesByTier) {
    EXPECT_THAT(bosses.size(), testing::AnyOf(5, 6));
    EXPECT_TRUE(bosses.back());
    EXPECT_EQ(std::ranges::count(bosses, true), 1);
  }
  EXPECT_TRUE(game.seen<DescentEnded>().empty());
  game.tap("confirm");
  const DescentEnded end = game.seen<DescentEnded>().at(0);
  EXPECT_TRUE(end.won);
  EXPECT_EQ(end.chambers, game.chamber().depth);
}

TEST(Run, CanGoOnAfterAWinAgainstStrongerEnemiesAndStaysWon) {
  Playing game;
  game.begin(7);
  const auto healthOfARat = [&] {
    const Entity rat = game.spawn("rat", game.position(game.player()));
    game.tick(3);
    return game.get<UpdateMaxHealth>(rat)->maxHealth;
  };
  const float atFirst = healthOfARat();
  game.reachTheBottom();
  game.tap("right");
  game.tap("confirm");
  game.goOn();
  EXPECT_EQ(game.chamber().tier, 1);
  EXPECT_GT(healthOfARat(), 2 * atFirst);
  game.send(SetHealth{game.player(), 0});
  EXPECT_TRUE(game.seen<DescentEnded>().at(0).won);
}

TEST(Run, ASeedFixesChambersAndOffersWhateverHappensInTheFights) {
  const auto story = [](int seed, std::uint64_t luck) {
    Playing game({.seed = luck});
    game.begin(seed);
    std::string told;
    for (int depth = 1; depth <= 7; ++depth) {
      game.wait(static_cast<float>(luck) / 2);
      game.press("attack");
      game.winFight();
      game.takePrize();
      told += game.roomText();
      for (const Name boon : game.offered()) told += boon.text();
      game.goOn();
    }
    return told;
  };
  EXPECT_EQ(story(5, 1), story(5, 4));
  EXPECT_NE(story(5, 1), story(6, 1));
}

TEST(Run, ItsDoorsNameTheirRewardsAndWaitForThePrize) {
  Playing game;
  game.begin(3);
  game.winFight();
  for (const ExitMark& exit : game.all<ExitMark>()) EXPECT_FALSE(exit.open);
  game.takePrize();
  ASSERT_EQ(game.offered().size(), 3);
  const Name second = game.offered()[1];
  game.tap("right");
  game.tap("confirm");
  EXPECT_NE(game.get<BoonHeld>(second), nullptr);
  std::vector<std::string> prompts;
  for (const ExitMark& exit : game.all<ExitMark>()) {
    EXPECT_TRUE(exit.open);
    prompts.push_back(game.get<Offer>(exit.entity, Name("exit"))->prompt.str());
  }
  EXPECT_GE(prompts.size(), 2);
  EXPECT_THAT(prompts, Contains(HasSubstr("Boon of ")));
}

TEST(Run, GivesTheChosenWeaponAloneAndItsKeepsake) {
  Playing game;
  game.send(StartDescent{1, "hammer", "fare"});
  game.tap("weapon1");
  EXPECT_EQ(game.get<HudSlot>(game.player(), Name("sword")), nullptr);
  EXPECT_TRUE(game.get<HudSlot>(game.player(), Name("hammer"))->selected);
  EXPECT_EQ(game.fact("has.gold"), 150);
}

TEST(Run, EndsInDeathWithASummary) {
  Playing game;
  game.begin(4242);
  game.send(GrantBoon{"forkedBlow", 2});
  game.wait(2.5F);
  const Entity rat = game.spawn("rat", game.position(game.player()));
  game.tick();
  game.send(DealDamage{.target = rat, .amount = 9, .source = game.player(), .via = "forkedBlow"});
  game.send(DealDamage{game.player(), 1000, rat});
  EXPECT_FALSE(game.seen<DescentEnded>().at(0).won);
  game.wait(2);
  EXPECT_THAT(game.screen(), AllOf(HasSubstr("Your end: Rat"), HasSubstr("00004242"),
                                   HasSubstr("9 | Forked Blow"), Not(HasSubstr("Try again"))));
  EXPECT_EQ(game.get<Fact>(Name("descent.lastKiller"))->text, "Rat");
}

TEST(Run, ThePauseMenuShowsTheBuildAndLetsOneGiveUp) {
  Playing game;
  game.begin(1);
  game.send(GrantBoon{"forkedBlow", 2});
  game.tap("pause");
  EXPECT_THAT(game.screen(), HasSubstr("Forked Blow"));
  game.send(MenuEntryChosen{"descent.giveUp"});
  game.tap("down");
  game.tap("confirm");
  EXPECT_EQ(game.seen<DescentEnded>().size(), 1);
}

const std::string testGod = R"(
gods: [{id: a, name: A, icon: &icon {image: images/descent/screens.atlas, animation: boss}, weight: 0},
       {id: b, name: B, icon: *icon, weight: 0}]
boons:
  - id: fleet
    name: Fleet
    gods: [a]
    text: "{legs%} faster, and {slam.amount} damage."
    modifiers: {id: legs, stat: move_speed, factor: 1.1}
    triggers: {id: slam, on: dash, publish: {dealDamage: {target: $self, amount: 1 + 3 * $stacks}}}
  - {id: other, name: Other, gods: [b], text: Other., weight: 0}
  - {id: pair, name: Pair, gods: [a, b], text: Pair.}
  - {id: earned, name: Earned, gods: [a], text: Earned., deed: bottom}
  - {id: fletched, name: Fletched, gods: [a], text: Fletched., weapons: [bow]}
  - {id: sequel, name: Sequel, gods: [a], text: Sequel., needs: [fleet]}
)";

struct Offers : Playing {
  Offers() : Playing({.documents = {{"descent/test.yaml", testGod}}}) {
    begin(1);
    winFight();
  }

  /// Those of the test's gods.
  std::set<std::string> ask(const OfferBoons& offer) {
    send(offer);
    std::set<std::string> own;
    for (const Name boon : offered())
      if (testGod.find("id: " + boon.str()) != std::string::npos) own.insert(boon.str());
    return own;
  }
};

TEST(Cards, TellTheNumbersThatTheRulesThenUse) {
  Offers game;
  game.send(GrantBoon{"fleet", 2});
  game.ask({.rarity = "epic", .deepen = true});
  EXPECT_THAT(game.screen(),
              AllOf(HasSubstr("21%→61%"), HasSubstr("7→16"), HasSubstr("Rank 2 → 5")));
  game.tap("confirm");
  game.wait(2);
  game.tap("dash");
  EXPECT_EQ(game.seen<DealDamage>().at(0).amount, 16);
}

TEST(Cards, HoldOnlyWhatTheHeroMayHave) {
  Offers game;
  EXPECT_THAT(game.ask({"a"}), testing::ElementsAre("fleet"));
  game.tap("confirm");
  game.send(GrantBoon{"other"});
  EXPECT_THAT(game.ask({"a"}), testing::IsSupersetOf({"pair", "sequel"}));
}

TEST(Cards, ARerollChangesThemUntilThereIsNoneLeft) {
  Playing game;
  game.begin(1);
  game.send(OfferBoons{"zeus"});
  std::vector<std::vector<Name>> hands;
  for (int i = 0; i < 4; ++i) {
    hands.push_back(game.offered());
    game.tap("ability");
  }
  EXPECT_NE(hands[0], hands[1]);
  EXPECT_NE(hands[1], hands[2]);
  EXPECT_EQ(hands[2], hands[3]);
}

TEST(Cards, ABlankThatNamesNothingIsRefused) {
  const auto start = [] {
    return Playing({.documents = {{"descent/test.yaml",
                                   "boons: [{id: x, name: X, gods: [zeus], text: '{nope}'}]"}}})
        .problems();
  };
  EXPECT_THAT(start, testing::ThrowsMessage<std::exception>(HasSubstr("{nope} is no number")));
}

int countOf(const std::string& text, const std::string& word) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string::npos; ++at) ++count;
  return count;
}

TEST(Pacts, ChangeWavesOffersRewardsTheHeroAndEnemies) {
  const auto total = [](const std::vector<Name>& pacts, const std::string& word) {
    Playing game;
    game.begin(9, pacts);
    int sum = 0;
    for (int depth = 1; depth <= 16; ++depth) {
      game.send(EnterRoom{"descent/" + std::to_string(depth) + "a"});
      sum += countOf(game.roomText(), word);
    }
    return sum;
  };
  EXPECT_GT(total({"fullHouse"}, "\"wave\""), total({}, "\"wave\"") * 1.2);
  EXPECT_GT(total({"oldNobility"}, "statuses"), total({}, "statuses") * 1.5);
  EXPECT_GT(total({"longNight"}, "\"wave\":4"), total({}, "\"wave\":4"));
  EXPECT_LT(total({"drought"}, "Fountain"), total({}, "Fountain"));

  Playing game;
  game.begin(9, {"jealousGods", "thinThread", "hardHearts"});
  const Entity skeleton = game.spawn("skeletonWarrior", game.position(game.player()));
  game.send(OfferBoons{});
  EXPECT_EQ(game.offered().size(), 2);
  EXPECT_FLOAT_EQ(game.health(game.player()), 70);
  EXPECT_FLOAT_EQ(game.health(skeleton), 39);
  EXPECT_EQ(game.fact("descent.pacts"), 50);
}

TEST(Lobby, OffersWhatDeedsHaveUnlockedAndTakesATypedSeed) {
  Playing game;
  game.send(MenuEntryChosen{"descent"});
  game.tap("down");
  game.tap("left");
  EXPECT_THAT(game.screen(), AllOf(HasSubstr("| Bow |"), Not(HasSubstr("Score +"))));

  game.begin(7);
  game.reachTheBottom();
  game.tap("confirm");
  game.wait(2);
  game.tap("confirm");
  EXPECT_THAT(game.screen(), AllOf(HasSubstr("Wins 1"), HasSubstr("Score +0%")));
  for (const Name key : {"down", "right", "right", "down", "down", "confirm"}) game.tap(key);
  for (const char* digit : {"1", "2", "3"}) game.send(KeyTyped{digit});
  game.tap("up");
  game.send(KeyTyped{"", "Enter"});
  for (const Name key : {"up", "up", "up", "confirm"}) game.tap(key);
  EXPECT_EQ(game.chamber().seed, 12310000);
  EXPECT_EQ(game.get<Fact>(Name("descent.weapon"))->text, "hammer");
}

} // namespace
} // namespace kata::descent
