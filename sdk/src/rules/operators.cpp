// What expressions mean, in whatever notation they are written.

#include <kata/expression.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kata {
namespace {

using Facts = Expression::Facts;
using Arguments = std::span<const Value>;
using enum ValueType;

struct OnNumbers {
  std::string_view sign;
  ValueType result;
  double (*apply)(double, double);
};

constexpr std::array<OnNumbers, 9> onNumbers{{
    {"<", TRUTH, [](double a, double b) -> double { return a < b; }},
    {"<=", TRUTH, [](double a, double b) -> double { return a <= b; }},
    {">", TRUTH, [](double a, double b) -> double { return a > b; }},
    {">=", TRUTH, [](double a, double b) -> double { return a >= b; }},
    {"+", NUMBER, [](double a, double b) { return a + b; }},
    {"-", NUMBER, [](double a, double b) { return a - b; }},
    {"*", NUMBER, [](double a, double b) { return a * b; }},
    {"/", NUMBER, [](double a, double b) { return b == 0 ? 0 : a / b; }},
    {"%", NUMBER, [](double a, double b) { return std::fmod(a, b); }},
}};

Value finite(Value value) {
  if (!std::isfinite(numberOf(value))) return 0.0;
  return value;
}

/// A fact that is not set is no text.
std::string asText(const Value& value) {
  return isTrue(value) ? shown(value) : "";
}

Value sum(const Value& a, const Value& b, bool ofText) {
  if (!ofText && textOf(a).empty() && textOf(b).empty()) return numberOf(a) + numberOf(b);
  const std::string both = asText(a) + asText(b);
  return both.size() > Expression::longest ? asText(a) : both;
}

std::map<std::string, Vocabulary::Function, std::less<>> arithmetic() {
  const auto one = [](double (*apply)(double)) -> Vocabulary::Function {
    return {NUMBER, {NUMBER}, [apply](Arguments it) { return apply(numberOf(it[0])); }};
  };
  const auto two = [](double (*apply)(double, double)) -> Vocabulary::Function {
    return {NUMBER, {NUMBER, NUMBER}, [apply](Arguments it) {
              return apply(numberOf(it[0]), numberOf(it[1]));
            }};
  };
  return {{"min", two([](double a, double b) { return std::min(a, b); })},
          {"max", two([](double a, double b) { return std::max(a, b); })},
          {"abs", one([](double a) { return std::abs(a); })},
          {"floor", one([](double a) { return std::floor(a); })},
          {"ceil", one([](double a) { return std::ceil(a); })},
          {"round", one([](double a) { return std::round(a); })}};
}

std::string_view nounOf(ValueType type) {
  constexpr std::array nouns{"true or false", "a number", "text", "an entity", "a fact"};
  return nouns.at(static_cast<std::size_t>(type));
}

/// A fact may hold anything but an entity, and an entity is true if there is one.
bool fits(ValueType given, ValueType wanted) {
  if (given == FACT || wanted == FACT) return given != ENTITY && wanted != ENTITY;
  return given == wanted || (given == ENTITY && wanted == TRUTH);
}

/// What both sides of an operator must be.
ValueType operandsOf(std::string_view sign, ValueType left, ValueType right) {
  const ValueType known = left == FACT ? right : left;
  if (sign == "and" || sign == "or") return TRUTH;
  if (sign == "==" || sign == "!=") return known;
  return sign == "+" && (known == TEXT || known == FACT) ? known : NUMBER;
}

Expression operate(const Expression& a, std::string_view sign, const Expression& b,
                   ValueType both) {
  if (sign == "and" || sign == "or")
    return {TRUTH, [a, b, all = sign == "and"](const Facts& it) {
              return truthValue(isTrue(a.evaluate(it)) == all ? isTrue(b.evaluate(it)) : !all);
            }};
  // Each is worked out in order, as either may draw on chance.
  if (sign == "==" || sign == "!=")
    return {TRUTH, [a, b, same = sign == "=="](const Facts& it) {
              const Value first = a.evaluate(it);
              const Value second = b.evaluate(it);
              return truthValue((first == second || (!isTrue(first) && !isTrue(second))) == same);
            }};
  if (both != NUMBER)
    return {both, [a, b, both](const Facts& it) {
              const Value first = a.evaluate(it);
              return finite(sum(first, b.evaluate(it), both == TEXT));
            }};
  const auto* by = std::ranges::find(onNumbers, sign, &OnNumbers::sign);
  if (by == onNumbers.end())
    throw Expression::Mistake{fmt::format("'{}' is no operator", sign), "remove it"};
  return {by->result, [a, b, by](const Facts& it) {
            const double first = numberOf(a.evaluate(it));
            return finite(by->apply(first, numberOf(b.evaluate(it))));
          }};
}

} // namespace

bool isTrue(const Value& value) {
  return numberOf(value) != 0 || !textOf(value).empty() || entityOf(value);
}

double numberOf(const Value& value) {
  const auto* number = std::get_if<double>(&value);
  return number ? *number : 0;
}

std::string_view textOf(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  return text ? *text : std::string_view();
}

Entity entityOf(const Value& value) {
  const auto* entity = std::get_if<Entity>(&value);
  return entity ? *entity : Entity{};
}

std::string shown(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  std::string digits = fmt::format("{:.4f}", numberOf(value));
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

void Vocabulary::addChance(const std::function<double()>& share) {
  functions["chance"] = {
      TRUTH, {NUMBER}, [share](Arguments it) { return truthValue(share() < numberOf(it[0])); }};
  functions["random"] = {NUMBER, {NUMBER, NUMBER}, [share](Arguments it) {
                           return std::lerp(numberOf(it[0]), numberOf(it[1]), share());
                         }};
}

Expression::Expression(ValueType type, std::function<Value(const Facts&)> evaluate)
    : evaluate_(std::make_shared<const std::function<Value(const Facts&)>>(std::move(evaluate))),
      type_(type) {}

Expression Expression::constant(ValueType type, Value value) {
  Expression it(type, [value = finite(std::move(value))](const Facts&) { return value; });
  it.constant_ = true;
  return it;
}

Expression Expression::fact(Name name, bool hoped) {
  Expression it(FACT, [name, hoped](const Facts& facts) { return finite(facts(name, hoped)); });
  it.first_ = name;
  it.alone_ = true;
  return it;
}

Expression Expression::as(ValueType type) const {
  Expression it(type, [type, loose = *this](const Facts& facts) -> Value {
    const Value value = loose.evaluate(facts);
    if (type == TEXT) return asText(value);
    return type == TRUTH ? truthValue(isTrue(value)) : numberOf(value);
  });
  it.first_ = first_;
  it.alone_ = alone_;
  return it;
}

Expression Expression::prefixed(std::string_view sign, const Expression& operand) {
  const ValueType type = sign == "not" ? TRUTH : NUMBER;
  operand.require(type, fmt::format("'{}'", sign));
  Expression it(type, [type, operand](const Facts& facts) {
    const Value value = operand.evaluate(facts);
    return type == TRUTH ? truthValue(!isTrue(value)) : -numberOf(value);
  });
  it.constant_ = operand.constant_;
  return it;
}

Expression Expression::joined(const Expression& left, std::string_view sign,
                              const Expression& right, Node where, Problems& problems) {
  const ValueType both = operandsOf(sign, left.type_, right.type_);
  for (const Expression* side : {&left, &right}) {
    side->require(both, fmt::format("'{}'", sign));
    if (side->alone_) noteType(side->first_, both, where, problems);
  }
  if (left.alone_ && right.constant_ && (sign == "==" || sign == "!=" || sign == ">="))
    noteValue(left.first_, right.shown({}), where, problems);
  Expression it = operate(left, sign, right, both);
  if ((sign == "+" || sign == "-") && both != TEXT) it.first_ = left.first_;
  return it;
}

Expression Expression::call(std::string_view name, std::vector<Expression> arguments,
                            const Vocabulary& vocabulary) {
  static const auto everywhere = arithmetic();
  const auto& functions = vocabulary.functions.contains(name) ? vocabulary.functions : everywhere;
  const auto found = functions.find(name);
  if (found == functions.end()) {
    std::vector<std::string> known;
    for (const auto* some : {&everywhere, &vocabulary.functions})
      for (const auto& [key, function] : *some) known.push_back(key);
    std::ranges::sort(known);
    throw Mistake{fmt::format("there is no function '{}' here", name), suggest(name, known)};
  }
  const Vocabulary::Function& function = found->second;
  if (arguments.size() != function.parameters.size())
    throw Mistake{fmt::format("'{}' takes {}, but is given {}", name, function.parameters.size(),
                              arguments.size()),
                  "write that many values between its brackets"};
  for (std::size_t i = 0; i < arguments.size(); ++i)
    arguments[i].require(function.parameters[i], fmt::format("'{}'", name));
  if (name == "chance" && arguments[0].isConstant() && numberOf(arguments[0].evaluate({})) > 1)
    throw Mistake{"a chance is from 0 to 1", "write 0.3 for 30%"};
  return {function.result,
          [run = function.call, arguments = std::move(arguments)](const Facts& facts) {
            std::vector<Value> values;
            values.reserve(arguments.size());
            for (const Expression& argument : arguments) values.push_back(argument.evaluate(facts));
            return finite(run(values));
          }};
}

void Expression::require(ValueType wanted, std::string_view user) const {
  if (fits(type_, wanted)) return;
  throw Mistake{fmt::format("{} needs {}, but is given {}", user, nounOf(wanted), nounOf(type_)),
                wanted == TRUTH   ? "compare it with something, as in `$lost > 0`"
                : type_ == ENTITY ? "name one of its properties, as in `$other.health`"
                                  : fmt::format("write {} there", nounOf(wanted))};
}

std::string Expression::shown(const Facts& facts) const {
  const Value value = evaluate(facts);
  if (type_ == TRUTH) return isTrue(value) ? "True" : "False";
  return kata::shown(value);
}

void Expression::noteValue(Name fact, std::string_view value, Node where, Problems& problems) {
  problems.mention("factValues", fmt::format("{}={}", fact.text(), value), where, KATA_WARNING,
                   where);
}

void Expression::noteType(Name fact, ValueType type, Node where, Problems& problems) {
  if (type == NUMBER || type == TEXT)
    problems.mention(type == NUMBER ? "numberFacts" : "textFacts", fact.text(), where, KATA_WARNING,
                     where);
}

} // namespace kata
