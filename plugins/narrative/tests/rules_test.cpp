// The rules that need no game: the walk through a dialogue, paging, typing and layout.

#include "dialogue/box_layout.hpp"
#include "dialogue/paging.hpp"
#include "dialogue/walk.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace kata::narrative {
namespace {

using Stage = Walk::Stage;
using testing::ElementsAre;

/// A line or choice with effects sets the fact named by its text, but only once it has settled.
class Walking : public testing::Test {
protected:
  Line& add(const std::string& text, bool effects = false) {
    Line& line = dialogue.lines.emplace_back();
    line.id = line.text = text;
    if (effects) line.publish.emplace_back();
    dialogue.index();
    return line;
  }
  static Choice& offer(Line& line, Name target, When when = {}) {
    Choice& choice = line.choices.emplace_back();
    choice.goto_ = target;
    choice.when = std::move(when);
    return choice;
  }
  void settle(int times = 1) {
    for (; times > 0; --times) {
      facts.insert(applied.begin(), applied.end());
      walk.resume(dialogue, story);
    }
  }
  std::string shown() const { return walk.shows() ? dialogue.lines[walk.line].text : ""; }

  Dialogue dialogue;
  Walk walk;
  std::set<std::string> facts;
  std::vector<std::string> applied;
  Story story{[this](const When& when) { return when.empty() || facts.contains(when[0]); },
              [this](const Effects& it) { applied.push_back(static_cast<const Words&>(it).text); }};
};

TEST_F(Walking, ALineWhoseConditionFailsIsPassedOverWithItsEnd) {
  Line& first = add("first", true);
  first.when = {"never"};
  first.end = Ending::INCOMPLETE;
  add("second");
  settle();
  EXPECT_EQ(shown(), "second");
  walk.leave(dialogue, story);
  EXPECT_EQ(walk.stage, Stage::ENDED);
  EXPECT_TRUE(walk.complete);
  EXPECT_TRUE(applied.empty());
}

TEST_F(Walking, EffectsHappenOnLeavingAndTheNextConditionWaitsForThem) {
  add("first", true);
  add("second").when = {"first"};
  settle();
  EXPECT_TRUE(applied.empty());
  walk.leave(dialogue, story);
  EXPECT_EQ(walk.stage, Stage::SEEKING);
  settle();
  EXPECT_EQ(shown(), "second");
}

TEST_F(Walking, ChoicesSeeTheirOwnLinesEffectsWhichHappenOnce) {
  Line& question = add("ask", true);
  offer(question, "no", {"never"});
  offer(question, "yes", {"ask"});
  add("no");
  add("yes");
  settle(2);
  EXPECT_THAT(walk.offered, ElementsAre(1));
  walk.leave(dialogue, story, 0);
  EXPECT_EQ(shown(), "yes");
  EXPECT_THAT(applied, ElementsAre("ask"));
}

TEST_F(Walking, AChoiceWithNoWayOfItsOwnFollowsItsLine) {
  Line& question = add("ask");
  question.goto_ = "far";
  offer(question, {});
  add("near");
  add("far");
  settle();
  walk.leave(dialogue, story);
  EXPECT_EQ(shown(), "far");
}

TEST_F(Walking, SkippingGoesThroughALineWhoseChoicesAllFail) {
  offer(add("ask"), "ask", {"never"});
  add("last", true);
  settle();
  walk.skip(dialogue, story);
  EXPECT_TRUE(walk.complete);
  EXPECT_THAT(applied, ElementsAre("last"));
}

TEST_F(Walking, SkippingALoopEndsIncompleteWithEachEffectOnce) {
  add("a", true);
  add("b", true).goto_ = "a";
  settle();
  walk.skip(dialogue, story);
  EXPECT_EQ(walk.stage, Stage::ENDED);
  EXPECT_FALSE(walk.complete);
  EXPECT_THAT(applied, ElementsAre("a", "b"));
}

TEST_F(Walking, AWalkKnowsWhenAnEditHasTakenItsPlaceAway) {
  offer(add("ask"), "ask");
  settle();
  EXPECT_TRUE(walk.fits(dialogue));
  dialogue.lines[0].choices.clear();
  EXPECT_FALSE(walk.fits(dialogue));
}

TEST_F(Walking, RoutesFindLoopsAndLinesThatNothingLeadsTo) {
  Line& question = add("ask");
  offer(question, "loop");
  offer(question, "out");
  add("loop").goto_ = "loop";
  add("orphan");
  add("out");
  const Routes routes = routesOf(dialogue);
  EXPECT_THAT(routes.reached, ElementsAre(true, true, false, true, true));
  EXPECT_THAT(routes.ends, ElementsAre(true, false, true, true, true));
}

TEST(Paging, APageEndsWithASentenceIfThatLeavesItHalfFull) {
  EXPECT_THAT(paginate("One two three. Go on and on", 80, 2, TextSize::NORMAL),
              ElementsAre("One two\nthree.", "Go on and\non"));
  EXPECT_THAT(paginate("No. One two three four", 80, 2, TextSize::NORMAL),
              ElementsAre("No. One\ntwo three", "four"));
}

TEST(Paging, AnyTextFitsItsPagesAndLosesNothing) {
  const std::array pieces{"a",       "word",  " ",    " ",       "\n", ". ",
                          "κάθοδος", "спуск", "冥府", "e\u0301", "\t"};
  const auto ink = [](std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\t'; });
    return text;
  };
  std::mt19937 random(1);
  for (int round = 0; round < 400; ++round) {
    std::string text;
    for (auto n = random() % 150; n > 0; --n) text += pieces[random() % pieces.size()];
    const int width = 24 + static_cast<int>(random() % 400);
    const int rows = 1 + static_cast<int>(random() % 4);
    const auto pages = paginate(text, width, rows, TextSize::LARGE);
    for (const std::string& page : pages) {
      ASSERT_TRUE(isUtf8(page)) << text;
      ASSERT_LE(textWidth(page, TextSize::LARGE), width) << text;
      ASSERT_LT(std::ranges::count(page, '\n'), rows) << text;
      ASSERT_EQ(ink(page).empty(), ink(text).empty()) << text;
    }
    ASSERT_EQ(ink(joinLines(pages)), ink(text));
  }
}

TEST(Paging, TextThatCannotBePagedIsCutWithAnEllipsis) {
  EXPECT_THAT(linesWithin("abcde fghij", 40, 1, TextSize::NORMAL), ElementsAre("abcd…"));
}

TEST(Typing, ShowsWholeCharactersAndRestsAfterASentence) {
  Typewriter text{{"Ω.\nДа"}};
  std::vector<std::string> shown;
  while (text.typing()) {
    text.type(60.5F, {.sentenceRest = 2});
    shown.emplace_back(text.typed());
  }
  EXPECT_THAT(shown, ElementsAre("Ω", "Ω.\n", "Ω.\n", "Ω.\n", "Ω.\nД", "Ω.\nДа"));
}

TEST(Layout, PortraitsOfAnySizeFitTheFrameInProportion) {
  const auto fitted = [](Vec2 art) {
    Speaker speaker;
    speaker.portraitSize = art;
    const Rect area = portraitArea(speaker);
    return std::pair(area.width, area.height);
  };
  EXPECT_EQ(fitted({64, 64}), std::pair(64, 64));
  EXPECT_EQ(fitted({24, 30}), std::pair(48, 60));
  EXPECT_EQ(fitted({256, 128}), std::pair(64, 32));
}

} // namespace
} // namespace kata::narrative
