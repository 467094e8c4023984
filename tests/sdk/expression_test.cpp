#include <kata/expression.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <cmath>

namespace kata {
namespace {

using testing::HasSubstr;

struct Worked {
  std::optional<Value> value;
  std::string mistakes;
};

Worked work(std::string_view text, ValueType wanted) {
  Worked worked;
  Problems problems([&](KataSeverity, Node, auto message, auto remedy) {
    worked.mistakes += fmt::format("{}; {}\n", message, remedy);
  });
  const Vocabulary words{
      .variables = {{"lost", {ValueType::NUMBER, [] { return 6.0; }}},
                    {"via", {ValueType::TEXT, [] { return std::string("trap"); }}},
                    {"other", {ValueType::ENTITY, [] { return Entity{7}; }}}}};
  if (const auto parsed = Expression::parse(text, {}, wanted, words, problems))
    worked.value = parsed->evaluate([](Name fact, bool) {
      return fact == "has.gold" ? 30.0 : fact == "met-the/sage" ? 1.0 : 0.0;
    });
  return worked;
}

double number(std::string_view text) {
  return numberOf(work(text, ValueType::NUMBER).value.value());
}

bool holds(std::string_view text) {
  return isTrue(work(text, ValueType::TRUTH).value.value());
}

TEST(Expression, ArithmeticHasItsUsualOrder) {
  EXPECT_EQ(number("1 + 2 * 3"), 7);
  EXPECT_EQ(number("(1 + 2) * 3"), 9);
  EXPECT_EQ(number("10 - 4 - 3"), 3);
  EXPECT_EQ(number("-$lost / 4 + 7 % 4"), 1.5);
  EXPECT_EQ(number("max(2, min($lost, 5)) - -1"), 6);
  EXPECT_EQ(number("floor(2.7) + ceil(2.1) + round(2.5) + abs(-1)"), 9);
  EXPECT_EQ(number("has.gold + unset"), 30);
}

TEST(Expression, TextIsJoinedAndAnUnsetFactIsNone) {
  EXPECT_EQ(textOf(work("'it''s ' + unset + has.gold", ValueType::TEXT).value.value()), "it's 30");
  EXPECT_TRUE(holds("unset == ''"));
}

TEST(Expression, WhatIsNoNumberIsZero) {
  for (const char* text : {"1 / 0", "1 % 0", "1e308 * 1e308", "0 / unset"})
    EXPECT_EQ(number(text), 0);
}

TEST(Expression, NotBindsTighterThanAndAndAndThanOr) {
  EXPECT_TRUE(holds("has.gold >= 30 or unset"));
  EXPECT_TRUE(holds("true or false and false"));
  EXPECT_FALSE(holds("not true and false"));
  EXPECT_TRUE(holds("not $lost < 5"));
  EXPECT_TRUE(holds("met-the/sage and $other and $via == 'trap' and $via != 'a (b), c'"));
}

TEST(Expression, EachMistakeSaysWhatToWrite) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"$lost>=5", "put spaces around each operator"},
      {"visits+1 > 2", "put spaces around each operator"},
      {"$lost = 5", "write `==`"},
      {"a && b", "write `and`"},
      {"!met", "write `not met`"},
      {"$lots > 1", "did you mean '$lost'?"},
      {"$via > 1", "'>' needs a number, but is given text"},
      {"$other == 1", "needs an entity"},
      {"$lost", "compare it with something"},
      {"1 < $lost < 9", "cannot be chained"},
      {"a b", "an operator is missing before 'b'"},
      {"a and", "ends too soon"},
      {"min(1", "double quotes"},
      {"a)", "closes nothing"},
      {"mni(1, 2) > 0", "did you mean 'min'?"},
      {"min(1) > 0", "'min' takes 2, but is given 1"},
      {"$via == 'trap", "a quote is never closed"},
      {"$via == \"trap\"", "single quotes"},
      {std::string(40, '(') + "a" + std::string(40, ')'), "nested more than 32 deep"},
      {std::string(2000, 'a'), "longer than 1000 bytes"}};
  for (const auto& [text, said] : mistakes) {
    const Worked worked = work(text, ValueType::TRUTH);
    EXPECT_FALSE(worked.value) << text;
    EXPECT_THAT(worked.mistakes, HasSubstr(said)) << text;
  }
  EXPECT_THAT(work("lost > 1", ValueType::TRUTH).mistakes, HasSubstr("write `$lost`"));
}

TEST(Expression, AnyRowOfTokensIsRefusedOrGivesAFiniteNumber) {
  const std::vector<std::string> tokens{"1", "0", "1e308", "$lost", "has.gold", "+",    "-",   "*",
                                        "/", "%", "(",     ")",     ",",        "min(", "not", "'"};
  EXPECT_TRUE(rc::check([&] {
    std::string text;
    for (int left = *rc::gen::inRange(1, 8); left > 0; --left)
      text += *rc::gen::elementOf(tokens) + ' ';
    const Worked worked = work(text, ValueType::NUMBER);
    const bool sound =
        worked.value ? std::isfinite(numberOf(*worked.value)) : !worked.mistakes.empty();
    RC_ASSERT(sound);
  }));
}

} // namespace
} // namespace kata
