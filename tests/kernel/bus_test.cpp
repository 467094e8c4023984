#include "support/probes.hpp"

#include <rapidcheck.h>

namespace kata::test {
namespace {

using Delivery = Probes;
using RetainedState = Probes;
using Ownership = Probes;
using Phases = Probes;

TEST_F(Delivery, PluginsTakeTurnsInLoadOrderAndEachSeesTypesInTheOrderPublished) {
  TestGame& game = start();
  game.publish(Ping{1});
  game.publish(Pong{2});
  game.publish(Ping{3});
  game.tick();
  std::string heard;
  for (const auto& report : game.seen<Report>())
    heard += fmt::format("{}{} ", report.publisher, report.n);
  EXPECT_EQ(heard, "a1 a2 a3 b1 b2 b3 ");
}

TEST_F(Delivery, AnyMixOfEventsReachesEachPluginWholeAndInOrder) {
  TestGame& game = start();
  EXPECT_TRUE(rc::check([&](const std::vector<std::pair<bool, int>>& sent) {
    game.forget();
    std::vector<int> expected;
    for (const auto& [ping, n] : sent) {
      ping ? game.publish(Ping{n}) : game.publish(Pong{n});
      expected.push_back(n);
    }
    game.tick();
    std::map<Name, std::vector<int>> heard;
    for (const auto& report : game.seen<Report>()) heard[report.publisher].push_back(report.n);
    RC_ASSERT(heard["a"] == expected);
    RC_ASSERT(heard["b"] == expected);
  }));
}

TEST_F(Delivery, WhatARoundPublishesWaitsForTheNextAndKnowsItsPublisher) {
  TestGame& game = start();
  game.publish(Order{"a", "pong", {}, 7});
  game.publish(Ping{1});
  game.tick();
  std::string heard;
  for (const auto& report : game.seen<Report>())
    heard += fmt::format("{}:{} ", report.publisher, report.what);
  EXPECT_EQ(heard, "a:ping b:ping a:pong b:pong ");
  EXPECT_THAT(reports("pong"), ElementsAre("a 7 a", "b 7 a"));
}

TEST_F(Delivery, PublishingCopiesTextAndLists) {
  start();
  order("a", "scribble");
  EXPECT_EQ(reports("ping").back(), "b 0 kept:a word too long for any small string buffer+b");
}

TEST_F(Delivery, APluginInPlainCTakesPart) {
  mods.plugin("a", "probe");
  mods.plugin("c", "plain_c");
  start().publish(Ping{5, "more than it knows of"});
  running->tick();
  EXPECT_THAT(reports("pong"), ElementsAre("a 1005 c"));
}

TEST_F(RetainedState, BecomesReadableBetweenRounds) {
  start();
  order("a", "retain", {}, 4);
  EXPECT_THAT(reports("readAtOnce"), ElementsAre("a -1"));
  EXPECT_THAT(reports("marked"), ElementsAre("a 4 a", "b 4 a"));
}

TEST_F(RetainedState, IsKeptApartByPublisherAndTagAndTheNewestWins) {
  TestGame& game = start();
  const Entity thing = game.mint();
  order("a", "retain", thing, 1);
  order("b", "retain", thing, 2);
  game.publish(Mark{thing, "extra", 3});
  game.publish(Mark{{}, {}, 9});
  order("a", "retain", thing, 4);

  const auto numbers = [](Retained<Mark> marks) {
    std::vector<int> all;
    for (const Mark& mark : marks) all.push_back(mark.n);
    return all;
  };
  EXPECT_EQ(game.get<Mark>(thing)->n, 4);
  EXPECT_EQ(game.get<Mark>(thing, Name("extra"))->n, 3);
  EXPECT_THAT(numbers(game.all<Mark>(thing)), ElementsAre(4, 2, 3));
  EXPECT_THAT(numbers(game.all<Mark>()), ElementsAre(4, 2, 3, 9));
  EXPECT_EQ(game.all<Mark>().publisher(1), Name("b"));

  order("a", "withdraw", thing);
  EXPECT_EQ(game.get<Mark>(thing)->n, 3);
  EXPECT_THAT(numbers(game.all<Mark>()), ElementsAre(2, 3, 9));
  EXPECT_THAT(reports("unmarked"), ElementsAre("a 4 a", "b 4 a"));
}

TEST_F(RetainedState, DeliversOnlyRealChanges) {
  TestGame& game = start();
  order("a", "retain", {}, 1);
  order("a", "retain", {}, 1);
  order("b", "withdraw");
  EXPECT_EQ(game.seen<Mark>().size(), 1);
  EXPECT_THAT(reports("unmarked"), IsEmpty());
}

TEST_F(RetainedState, AgreesWithAPlainModelUnderRandomChanges) {
  TestGame& game = start();
  EXPECT_TRUE(rc::check([&](const std::vector<std::array<std::uint8_t, 4>>& changes) {
    const Entity parent = game.mint();
    const std::array things{game.mint(parent), game.mint(parent), game.mint(parent)};
    std::vector<std::tuple<KataEntity, std::string, int>> model;
    for (const auto& [thing, tag, n, manner] : changes) {
      const Mark mark{things[thing % 3], std::to_string(tag % 3), n % 4};
      const auto same = std::ranges::find_if(model, [&](const auto& it) {
        return std::get<0>(it) == mark.entity.id && std::get<1>(it) == mark.tag.text();
      });
      manner % 3 == 0 ? game.withdraw(mark) : game.publish(mark);
      if (manner % 3 == 0 && same != model.end())
        model.erase(same);
      else if (manner % 3 != 0 && same != model.end())
        std::get<2>(*same) = mark.n;
      else if (manner % 3 != 0)
        model.emplace_back(mark.entity.id, mark.tag.str(), mark.n);
      if (manner % 4 == 0) game.tick();
    }
    game.tick();
    decltype(model) held;
    for (const Mark& mark : game.all<Mark>())
      held.emplace_back(mark.entity.id, mark.tag.str(), mark.n);
    game.publish(RemoveEntity{parent});
    game.tick();
    RC_ASSERT(held == model);
    RC_ASSERT(game.all<Mark>().empty());
  }));
}

TEST_F(Ownership, RemovingAnEntityTakesItsChildrenAndTheirState) {
  TestGame& game = start();
  const Entity parent = mintedBy("a");
  const Entity child = mintedBy("b", parent);
  const Entity other = mintedBy("b");
  order("a", "retain", child, 5);
  game.publish(RemoveEntity{parent});
  game.publish(RemoveEntity{parent});
  game.tick();

  const auto removed = game.seen<EntityRemoved>();
  ASSERT_EQ(removed.size(), 2);
  EXPECT_EQ(removed[0].entity, child);
  EXPECT_EQ(removed[1].entity, parent);
  EXPECT_TRUE(game.exists(other));
  EXPECT_THAT(reports("unmarked"), ElementsAre("a 5 a", "b 5 a"));

  order("a", "retain", child, 6);
  EXPECT_TRUE(game.all<Mark>().empty());
  EXPECT_FALSE(game.exists(mintedBy("a", parent)));
}

TEST_F(Ownership, AStoppedPluginLosesWhatItOwnsButNotWhatAnotherAdopted) {
  TestGame& game = start();
  const Entity kept = mintedBy("a");
  const Entity adopted = mintedBy("a");
  order("b", "adopt", adopted);
  order("a", "retain", adopted, 1);
  order("b", "retain", adopted, 2);
  game.publish(StopPlugin{"a", "enough"});
  game.tick();

  EXPECT_FALSE(game.exists(kept));
  ASSERT_EQ(game.all<Mark>().size(), 1);
  EXPECT_EQ(game.get<Mark>(adopted)->n, 2);
  EXPECT_THAT(stopped(), ElementsAre("a: enough"));
  EXPECT_THAT(reports("stopping"), ElementsAre("a 0"));
  EXPECT_EQ(game.get<PluginInfo>(Name("a"))->status, PluginStatus::STOPPED);
}

TEST_F(Ownership, APluginsIdsAndChanceDoNotDependOnWhatOthersDo) {
  start();
  order("b", "roll");
  const auto alone = std::pair(reports("rolled").back(), mintedBy("b"));
  start();
  order("a", "roll");
  const Entity others = mintedBy("a");
  order("b", "roll");
  EXPECT_EQ(std::pair(reports("rolled").back(), mintedBy("b")), alone);
  EXPECT_NE(others, alone.second);
  EXPECT_NE(reports("rolled")[0].substr(2), reports("rolled")[1].substr(2));

  TestSetup reseeded = mods.testSetup();
  reseeded.seed = 2;
  running.emplace(reseeded);
  order("b", "roll");
  EXPECT_NE(reports("rolled").back(), alone.first);
}

TEST_F(Phases, APauseSkipsTheMiddleThreeAndStopsWorldTime) {
  TestGame& game = start();
  game.tick(2);
  game.publish(Pause{{}, "menu"});
  game.tick(3);
  game.withdraw(Pause{{}, "menu"});
  game.tick();
  EXPECT_EQ(game.seen<Input>().size(), 6);
  EXPECT_EQ(game.seen<Settle>().size(), 6);
  EXPECT_TRUE(game.seen<Settle>()[2].paused);
  EXPECT_EQ(game.seen<Move>().size(), 3);
  EXPECT_EQ(game.seen<Resolve>().size(), 3);
  EXPECT_EQ(game.seen<Think>().back().now, 3);
}

} // namespace
} // namespace kata::test
