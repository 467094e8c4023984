#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

const std::string errand = R"(objectives:
  - {id: testFind, text: "Find the {0} key", when: [not test.found], priority: 7}
  - {id: testReturn, text: Bring it back, when: [test.found, not test.done]}
)";

struct Story : TestGame {
  explicit Story(const std::string& quest = errand)
      : TestGame({.plugins = {"quests", "facts"},
                  .documents = {{"quests/test.yaml", quest}},
                  .answerTicks = toTicks(1)}) {
    send(GameStarted{});
  }

  bool open(Name id) { return get<Objective>(id) != nullptr; }
  std::vector<std::string> said() { return texts<ShowStatus>(); }
};

TEST(Objectives, LastWhileTheirConditionsHoldAndAreAnnouncedOnce) {
  Story game;
  ASSERT_TRUE(game.open("testFind"));
  EXPECT_EQ(game.get<Objective>(Name("testFind"))->priority, 7);
  EXPECT_FALSE(game.open("testReturn"));
  game.send(SetFact{"test.found"});
  EXPECT_FALSE(game.open("testFind"));
  EXPECT_TRUE(game.open("testReturn"));
  game.send(SetFact{"test.done"});
  EXPECT_FALSE(game.open("testReturn"));
  EXPECT_THAT(game.said(), AllOf(Contains("New objective: Find the {0} key").Times(1),
                                 Contains("New objective: Bring it back").Times(1)));
}

TEST(Objectives, AreRestoredInSilenceByLoadingAndGoAtTheTitle) {
  Story game;
  game.send(SetFact{"test.found"});
  game.send(SaveRequested{});
  const auto saved = game.seen<SaveSection>();
  game.send(ShowTitle{});
  EXPECT_TRUE(game.all<Objective>().empty());
  game.forget();
  game.send(GameStarted{{}, std::vector<SaveSection>(saved.begin(), saved.end())});
  EXPECT_TRUE(game.open("testReturn"));
  EXPECT_FALSE(game.open("testFind"));
  EXPECT_TRUE(game.said().empty());
}

TEST(Objectives, AreAnnouncedAfterASceneAndNotAtAllIfItSettlesThem) {
  for (const bool settled : {false, true}) {
    Story game;
    game.send(ControlLock{});
    game.send(SetFact{"test.found"});
    EXPECT_THAT(game.said(), Not(Contains("New objective: Bring it back")));
    game.send(SetFact{"test.done", settled});
    game.withdraw(ControlLock{});
    game.wait(1);
    EXPECT_THAT(game.said(), Contains("New objective: Bring it back").Times(settled ? 0 : 1));
  }
}

TEST(Check, ReportsEachMistakeAtItsLine) {
  const auto start = [] {
    Story(errand + "  - {id: testFind, text: Again}\n  - {id: a, txt: Oh}\n"
                   "  - {id: b, text: B, when: [has key]}\n");
  };
  EXPECT_THAT(start, testing::ThrowsMessage<std::exception>(
                         AllOf(HasSubstr("test.yaml:4:"), HasSubstr("already defined"),
                               HasSubstr("test.yaml:5:"), HasSubstr("test.yaml:6:"))));
}

TEST(Reload, KeepsTheStateAndAnnouncesNothingAgain) {
  Story game;
  const std::string before = game.stateHash();
  game.forget();
  game.reload("quests");
  EXPECT_EQ(game.stateHash(), before);
  game.wait(1);
  EXPECT_TRUE(game.open("testFind"));
  EXPECT_TRUE(game.said().empty());
}

} // namespace
} // namespace kata
