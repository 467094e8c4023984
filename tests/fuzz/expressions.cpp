#include "target.hpp"

#include <kata/blanks.hpp>

#include <cmath>

namespace kata::fuzz {
namespace {

void readExpression(std::string_view text) {
  Problems problems([](auto...) {});
  Vocabulary words{.variables = {{"lost", {ValueType::NUMBER, [] { return 6.0; }}}}};
  words.addChance([] { return 0.5; });
  const Expression::Facts facts = [](Name fact, bool) {
    return fact == "name" ? Value("Ann") : Value(3.0);
  };
  const auto parsed = Expression::parse(text, {}, ValueType::FACT, words, problems);
  promise(parsed.has_value() == (problems.errors() == 0), "a refusal has a reason");
  promise(!parsed || std::isfinite(numberOf(parsed->evaluate(facts))), "a number is finite");
  const std::string filled = Blanks(text, {}, words, problems).fill(facts);
  promise(Blanks::areIn(text) || filled == text, "text with no blanks stays as it is");
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readExpression);
