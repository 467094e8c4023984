#include "stage.hpp"

#include <gmock/gmock.h>

#include <random>

namespace kata::narrative {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string node(const std::string& body, const std::string& headers = "title: Start") {
  return headers + "\n---\n" + body + "\n===\n";
}

std::vector<std::string> said(const std::string& body, std::vector<int> picks = {}) {
  Stage stage({node(body)});
  EXPECT_EQ(stage.mistakes, "");
  return stage.play(std::move(picks));
}

TEST(Yarn, ALineHasASpeakerOrIsNarrationAndLosesItsTagsAndComments) {
  EXPECT_THAT(said("Old Sage: Hush. #line:1 #x // why\nIt is 10:30.\nA sign\\: \\#1 \\{a\\} "
                   "\\[b\\] <c> 1/2"),
              ElementsAre("Old Sage> Hush.", "It is 10:30.", "A sign: #1 {a} [b] <c> 1/2"));
}

TEST(Yarn, ItIsReadAlikeHoweverItWasSaved) {
  Stage stage({"\xef\xbb\xbf#tag\r\ntitle: A // c\r\nposition: 1,-2\r\ntags:\r\n--- \r\n-> "
               "x\r\n\ty\r\n===  "});
  EXPECT_THAT(stage.play(), ElementsAre("|x", "y"));
  EXPECT_EQ(stage.mistakes, "");
}

TEST(Yarn, OptionsNestAndABlankLineEndsAGroup) {
  EXPECT_THAT(
      said("Q\n-> a\n  A\n-> no <<if false>>\n-> b\n  -> b1\n  -> b2\n    B2\n\n-> c\nend", {1, 1}),
      ElementsAre("Q", "|a|b", "|b1|b2", "B2", "|c", "end"));
  EXPECT_THAT(said("-> a <<if false>>\n  A\nend"), ElementsAre("end"));
}

TEST(Yarn, ExpressionsHaveYarnsOwnOrderAndFunctions) {
  EXPECT_THAT(
      said(R"({1+2*3} {-7 % 4} {true or true and false} {!true xor 2 gte 2} {"a" + "\"" is "a\""}
{inc(2)} {dec(2.5)} {int(-2.7)} {decimal(4.25)} {round_places(1/3, 2)} {number("4") + 1} {key("dash")})"),
      ElementsAre("7 -3 False True True", "3 2 -2 0.25 0.33 5 Space"));
}

TEST(Yarn, VariablesAreFactsAndASmartOneFollowsThem) {
  Stage stage({node(R"(<<declare $gold = 10>>
<<declare $rich = $gold > 20>>
<<enum Mood>>
  <<case Calm>>
  <<case Cross>>
<<endenum>>
<<declare $mood = Mood.Calm>>
<<set $gold *= 3>>
<<if not $rich>>
  poor
<<elseif $mood == .Calm>>
  <<set $mood to .Cross>>
  rich {$gold} {fact("has.key")}
<<else>>
  cross
<<endif>>)")});
  stage.held["has.key"] = 2.0;
  EXPECT_THAT(stage.play(), ElementsAre("rich 30 2"));
  EXPECT_EQ(textOf(stage.held["mood"]), "Cross");
  EXPECT_THAT(stage.play(), ElementsAre("cross"));
}

TEST(Yarn, ADetourComesBackAndAJumpDoesNotAlsoAcrossFiles) {
  Stage stage(
      {node("<<detour B>>\n{visited_count(\"B\")}\n<<detour {\"C\"}>>\nnever"),
       node("b\n<<return>>\nnever", "title: B") + node("<<jump D>>", "title: C") +
           node("{visited(\"C\")} {visited(\"D\")}\n<<stop incomplete>>\nnever", "title: D")});
  EXPECT_THAT(stage.play(), ElementsAre("b", "1", "True False"));
  EXPECT_FALSE(stage.walk.complete);
}

TEST(Yarn, OnceIsRememberedThroughAnEdit) {
  const std::string body =
      "<<once>>\nfirst\n<<else>>\nagain\n<<endonce>>\nonly <<once>>\n-> a <<once>>\n-> b";
  Stage stage({node(body)});
  EXPECT_THAT(stage.play(), ElementsAre("first", "only", "|a|b"));
  Stage edited({node("new <<once>>\n" + body)});
  edited.seen = stage.seen;
  EXPECT_THAT(edited.play(), ElementsAre("new", "again", "|b"));
}

TEST(Yarn, AGroupPicksWhatWasHeardLongestAgoAndThenTheMostParticular) {
  Stage stage({node("=> a\n=> b <<if true and true>>\n=> c <<if true>>\n=> d <<if false>>")});
  for (const char* line : {"b", "c", "a", "b", "c"}) EXPECT_THAT(stage.play(), ElementsAre(line));
}

TEST(Yarn, AnotherFileCanJoinAGroupOfNodes) {
  Stage stage(
      {node("own", "title: Talk\nwhen: always"), node("mod", "title: Talk\nwhen: once if not $x")});
  for (const char* line : {"mod", "own", "own"}) EXPECT_THAT(stage.play(), ElementsAre(line));
}

TEST(Yarn, MarkupPicksWordsAndNoValuePassesForMarkup) {
  EXPECT_THAT(said(R"(<<set $n to 1>>
[plural value={$n} one="a rat" other="% rats" /], [plural value={$n + 1} one="a rat" other="% rats" /]
[ordinal value={22} one="%st" two="%nd" few="%rd" other="%th" /] [select value={$n == 1} true="he" false="she" /]
{"[b]x"} [sighs] [nomarkup][i][/nomarkup] a [pause=500/] b)"),
              ElementsAre("a rat, 2 rats", "22nd he", "[b]x [sighs] [i] a b"));
  Stage stage({node("a [b]bb [color=red]c[/color][/b][pause=250/] d")});
  const Styled styled = stage.script.line({"0", 1})->text.value().said(stage.facts);
  std::vector<std::pair<int, int>> tints;
  tints.reserve(styled.tints.size());
  for (const Tint& it : styled.tints) tints.emplace_back(it.from, it.color.a == 0 ? 0 : it.color.r);
  EXPECT_THAT(tints, ElementsAre(std::pair(1, 1), std::pair(3, 3), std::pair(4, 0)));
  EXPECT_EQ(std::pair(styled.rests.at(0).at, styled.rests.at(0).seconds), std::pair(4, 0.25F));
}

TEST(Yarn, ALoopThatShowsNothingIsStoppedAndNamed) {
  Stage stage({node("<<if true>>\n<<jump Start>>\n<<endif>>")});
  EXPECT_THAT(stage.play(), testing::IsEmpty());
  EXPECT_FALSE(stage.walk.complete);
  EXPECT_THAT(stage.mistakes, testing::ContainsRegex("0.yarn:[34]:.*loop that shows nothing"));
}

TEST(Yarn, SkippingAppliesEffectsOnceAndStopsAtALoop) {
  Stage stage({node("a\n<<set $n += 1>>\nb\n<<jump Start>>")});
  stage.walk = {{"0"}};
  stage.walk.resume(stage.story);
  stage.walk.skip(stage.story);
  EXPECT_TRUE(stage.walk.brokenOff);
  EXPECT_EQ(numberOf(stage.held["n"]), 1);
}

TEST(Yarn, EachMistakeHasItsLineAndARemedy) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"<<jump Strat>>", "did you mean 'Start'?"},
      {"<<if true>>", "<<endif>>"},
      {"<<endif>>", "belongs to nothing"},
      {"<<set $a 1>>", "<<set $gold to"},
      {"<<set $a to 1>><<set $a to \"x\">>", "$a needs a number"},
      {"{$has.gold}", "fact(\"has.gold\")"},
      {"{1 + \"a\"}", "needs a number"},
      {"{dcie(6)}", "did you mean 'dice'?"},
      {"<<declare $a = $a + 1>>", "depends on itself"},
      {"Room #1 is", "write \\# for the sign"},
      {"a {b", "close the {"},
      {"a \\q", "is no escape"},
      {"[color=rde]a[/color]", "did you mean 'red'?"},
      {"[wave]a[/wave]", "does nothing here"},
      {"<<giveItem gold>>", "name each field"},
      {"<<giveItem count=$n>>", "write {$n}"},
      {"{" + std::string(70, '(') + "}", "pairs of brackets"},
      {"<<stop>><<giveItem itemId=gold>>", "nothing leads to this"},
      {"<<enterRoom roomId=a>> Bye", "leaves the room"},
      {"<<set $n to 1>> I owe $n", "write {$n}"},
      {"<set $n to 4>", "looks like a slip"},
      {"{chance(30)}", "0.3"},
      {"caf\xe9", "UTF-8"}};
  for (const auto& [line, remedy] : mistakes)
    EXPECT_THAT(Stage({node(line)}).mistakes,
                testing::AllOf(HasSubstr("0.yarn:3:"), HasSubstr(remedy)))
        << line;
  EXPECT_THAT(Stage({node("<<if $a = = 1>>\nhi\n<<endif>>")}).mistakes,
              testing::AllOf(HasSubstr("cannot be read"), testing::Not(HasSubstr("belongs to"))));
  EXPECT_THAT(Stage({node("<<jump Start>>")}).mistakes, HasSubstr("loop that shows nothing"));
  EXPECT_THAT(Stage({"title: A\n---\nhi"}).mistakes, HasSubstr("never closed"));
}

TEST(Yarn, AnyRowOfStatementsIsRefusedWithAReasonOrCanBeWalked) {
  const std::array pieces{"a {$n}",
                          "-> b",
                          "  -> c <<once>>",
                          "=> d",
                          "  e",
                          "",
                          "<<if $n > 1>>",
                          "<<else>>",
                          "<<endif>>",
                          "<<once>>",
                          "<<endonce>>",
                          "<<set $n += 1>>",
                          "<<jump Start>>",
                          "<<detour Start>>",
                          "<<return>>",
                          "<<wait 0.1>>",
                          "[b]f"};
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  int walked = 0;
  for (int round = 0; round < 500; ++round) {
    std::string body;
    for (auto n = random() % 8; n > 0; --n)
      body.append(pieces.at(random() % pieces.size())) += '\n';
    Stage stage({node(body)});
    ASSERT_EQ(stage.script.files.at("0").has_value(), stage.problems.errors() == 0) << body;
    walked += stage.play({}, 50).empty() ? 0 : 1;
    ASSERT_TRUE(stage.walk.fits(stage.script)) << body;
  }
  EXPECT_GT(walked, 50);
}

} // namespace
} // namespace kata::narrative
