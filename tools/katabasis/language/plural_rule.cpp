#include "language/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

namespace kata::tool {
namespace {

using Number = std::uint64_t;
using Formula = std::function<Number(Number)>;

constexpr std::size_t longestRule = 1000; // which bounds its depth too
constexpr std::size_t mostForms = 6;

struct Operator {
  std::string_view sign;
  int binding;
  Number (*apply)(Number, Number);
};

constexpr std::array<Operator, 13> operators{{
    {"||", 0, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 1, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 2, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 2, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 3, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 3, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 3, [](Number a, Number b) -> Number { return a < b; }},
    {">", 3, [](Number a, Number b) -> Number { return a > b; }},
    {"+", 4, [](Number a, Number b) { return a + b; }},
    {"-", 4, [](Number a, Number b) { return a - b; }},
    {"*", 5, [](Number a, Number b) { return a * b; }},
    {"/", 5, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 5, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

/// It goes on past a mistake, and notes that there was one.
class Parser {
public:
  explicit Parser(std::string_view text) : rest_(text) {}

  std::optional<PluralRule> rule() {
    expect("nplurals=");
    PluralRule made{number()};
    expect(";plural=");
    made.formula = choice();
    take(";");
    if (!sound_ || !rest_.empty() || made.forms == 0 || made.forms > mostForms) return std::nullopt;
    return made;
  }

private:
  bool take(std::string_view sign) {
    const bool found = rest_.starts_with(sign);
    if (found) rest_.remove_prefix(sign.size());
    return found;
  }
  void expect(std::string_view sign) { sound_ = take(sign) && sound_; }

  Number number() {
    Number value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    sound_ = sound_ && error == std::errc();
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  Formula choice() {
    Formula test = above(-1);
    if (!take("?")) return test;
    Formula yes = choice();
    expect(":");
    return [test = std::move(test), yes = std::move(yes), no = choice()](Number n) {
      return test(n) != 0 ? yes(n) : no(n);
    };
  }

  Formula above(int binding) {
    for (Formula left = operand();;) {
      const auto* next = std::ranges::find_if(
          operators, [&](const Operator& it) { return rest_.starts_with(it.sign); });
      if (next == operators.end() || next->binding <= binding) return left;
      take(next->sign);
      left = [next, a = std::move(left), b = above(next->binding)](Number n) {
        return next->apply(a(n), b(n));
      };
    }
  }

  Formula operand() {
    if (take("n")) return [](Number n) { return n; };
    if (take("!")) return [inner = operand()](Number n) -> Number { return inner(n) == 0; };
    if (!take("(")) return [value = number()](Number) { return value; };
    Formula inner = choice();
    expect(")");
    return inner;
  }

  std::string_view rest_;
  bool sound_ = true;
};

} // namespace

std::optional<PluralRule> PluralRule::parse(std::string_view written) {
  if (written.size() > longestRule) return std::nullopt;
  std::string text(written);
  std::erase_if(text, [](char it) { return it == ' ' || it == '\t'; });
  return Parser(text).rule();
}

std::size_t PluralRule::formFor(std::uint64_t count) const {
  return std::min<std::size_t>(formula(count), forms - 1);
}

std::string_view PluralRule::classFor(std::uint64_t count) const {
  using FormNames = std::array<std::string_view, mostForms>;
  constexpr std::array<FormNames, mostForms> names{
      {{"other"},
       {"one", "other"},
       {"one", "few", "many"},
       {"one", "few", "many", "other"},
       {"one", "two", "few", "many", "other"},
       {"zero", "one", "two", "few", "many", "other"}}};
  const std::size_t form = formFor(count);
  if (forms == 4 && formFor(2) != formFor(3))
    return FormNames{"one", "two", "few", "other"}.at(form);
  return names.at(forms - 1).at(form);
}

} // namespace kata::tool
