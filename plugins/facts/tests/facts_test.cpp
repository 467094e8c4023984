#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::UnorderedElementsAre;

class Facts : public testing::Test {
protected:
  template <class... E>
  std::vector<std::string> after(const E&... events) {
    game.send(events...);
    std::vector<std::string> facts;
    for (const Fact& fact : game.all<Fact>()) facts.push_back(fact.tag.str());
    return facts;
  }

  TestGame game{{.plugins = {"facts"}}};
};

TEST_F(Facts, AFactHoldsUntilItIsDroppedHoweverOftenItWasSet) {
  EXPECT_THAT(after(SetFact{"a"}, SetFact{"a"}, SetFact{"b"}), UnorderedElementsAre("a", "b"));
  EXPECT_THAT(after(SetFact{"a", false}, SetFact{"c", false}), UnorderedElementsAre("b"));
}

TEST_F(Facts, ANewGameForgetsThemEvenThoseSetInTheSameRound) {
  after(SetFact{"a"});
  EXPECT_THAT(after(SetFact{"b"}, GameStarted{}, SetFact{"c"}), UnorderedElementsAre("c"));
}

TEST_F(Facts, LoadingBringsBackExactlyWhatWasSaved) {
  after(SetFact{"b"}, SetFact{"a"}, SetFact{"gone"}, SetFact{"gone", false}, SaveRequested{});
  const SaveSection saved = game.seen<SaveSection>().at(0);
  after(SetFact{"a", false}, SetFact{"later"});
  EXPECT_THAT(after(GameStarted{{}, {saved}}), UnorderedElementsAre("a", "b"));
}

TEST_F(Facts, AnotherPluginsFactIsLeftAlone) {
  EXPECT_THAT(after(Fact{"theirs"}, SetFact{"theirs", false}, GameStarted{}),
              UnorderedElementsAre("theirs"));
}

TEST_F(Facts, AFactWithNoNameIsRefused) {
  EXPECT_THAT(after(SetFact{}), testing::IsEmpty());
  EXPECT_THAT(game.problems(), testing::HasSubstr("setFact needs a name"));
}

} // namespace
} // namespace kata
