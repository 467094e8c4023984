#include <kata/expression.hpp>

#include "tokens.hpp"

#include <kata/detail/scalars.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kata {
namespace {

using detail::Unreadable;
using Facts = Expression::Facts;
using enum ValueType;

struct Term {
  ValueType type;
  std::function<Value(const Facts&)> evaluate;
  std::string_view token{};    ///< if it is only one
  std::string_view category{}; ///< of a variable's names
};

struct Operator {
  std::string_view word;
  int binding; ///< the higher is worked out first
  ValueType result;
  double (*apply)(double, double); ///< null for those that are not on two numbers
};

constexpr int bindingOfNot = 3;
constexpr int bindingOfComparison = 4;
constexpr int bindingOfMinus = 7;

constexpr std::array<Operator, 13> operators{{
    {"or", 1, TRUTH, nullptr},
    {"and", 2, TRUTH, nullptr},
    {"==", 4, TRUTH, nullptr},
    {"!=", 4, TRUTH, nullptr},
    {"<", 4, TRUTH, [](double a, double b) -> double { return a < b; }},
    {"<=", 4, TRUTH, [](double a, double b) -> double { return a <= b; }},
    {">", 4, TRUTH, [](double a, double b) -> double { return a > b; }},
    {">=", 4, TRUTH, [](double a, double b) -> double { return a >= b; }},
    {"+", 5, NUMBER, [](double a, double b) { return a + b; }},
    {"-", 5, NUMBER, [](double a, double b) { return a - b; }},
    {"*", 6, NUMBER, [](double a, double b) { return a * b; }},
    {"/", 6, NUMBER, [](double a, double b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, NUMBER, [](double a, double b) { return std::fmod(a, b); }},
}};

const Operator* operatorOf(std::string_view word) {
  const auto* found = std::ranges::find(operators, word, &Operator::word);
  return found == operators.end() ? nullptr : found;
}

Value finite(Value value) {
  if (!std::isfinite(numberOf(value))) return 0.0;
  return value;
}

Value truth(bool value) {
  return value ? 1.0 : 0.0;
}

std::map<std::string, Vocabulary::Function, std::less<>> arithmetic() {
  using Arguments = std::span<const Value>;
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

void require(const Term& term, ValueType wanted, std::string_view user) {
  if (fits(term.type, wanted)) return;
  throw Unreadable{
      fmt::format("{} needs {}, but is given {}", user, nounOf(wanted), nounOf(term.type)),
      wanted == TRUTH       ? "compare it with something, as in `$lost > 0`"
      : term.type == ENTITY ? "name one of its properties, as in `$other.health`"
                            : fmt::format("write {} there", nounOf(wanted))};
}

template <class Map>
std::vector<std::string> keysOf(const Map& map, std::string_view prefix = "") {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& [key, value] : map) keys.push_back(std::string(prefix) + key);
  return keys;
}

class Parser {
public:
  Parser(std::string_view text, Node where, const Vocabulary& vocabulary, Problems& problems)
      : tokens_(detail::tokensOf(text)), where_(where), vocabulary_(vocabulary),
        problems_(problems) {}

  Term whole() {
    Term term = above(0);
    if (peek() == ")") throw Unreadable{"a ) closes nothing", "remove it, or add its ("};
    if (!peek().empty())
      throw Unreadable{fmt::format("an operator is missing before '{}'", peek()),
                       "join conditions with `and` or `or`, or list them as [a, b]; put spaces "
                       "around each operator, and text in single quotes"};
    return term;
  }

private:
  std::string_view peek() const { return next_ < tokens_.size() ? tokens_[next_] : ""; }

  bool take(std::string_view token) {
    const bool there = peek() == token;
    next_ += there ? 1 : 0;
    return there;
  }

  void close() {
    if (!take(")"))
      throw Unreadable{"a ( is never closed",
                       "add its ); within { } or [ ], put the whole expression in double quotes, "
                       "since a comma would end it"};
  }

  /// All that binds more tightly than `binding`.
  Term above(int binding) {
    if (++depth_ > 4 * Expression::deepest) throw tooDeep();
    Term left = operand();
    for (const Operator* next = operatorOf(peek()); next && next->binding > binding;
         next = operatorOf(peek())) {
      ++next_;
      Term right = above(next->binding);
      checkName(left, right);
      checkName(right, left);
      left = join(std::move(left), *next, std::move(right));
      if (const Operator* after = operatorOf(peek());
          after && after->binding == bindingOfComparison && next->binding == bindingOfComparison)
        throw Unreadable{"comparisons cannot be chained", "write `a < b and b < c`"};
    }
    --depth_;
    return left;
  }

  void checkName(const Term& variable, const Term& other) const {
    if (variable.category.empty() || other.token.empty()) return;
    if (other.type == FACT)
      throw Unreadable{
          fmt::format("'{}' is taken for a fact", other.token),
          fmt::format("put it in single quotes, as in {} == '{}'", variable.token, other.token)};
    if (other.token.size() > 2 && other.token.starts_with('\''))
      problems_.mention(variable.category, unquoted(other.token), where_, KATA_WARNING);
  }

  static Unreadable tooDeep() {
    return {fmt::format("this is nested more than {} deep", Expression::deepest),
            "split it into several conditions"};
  }

  static Term join(Term left, const Operator& by, Term right) {
    const std::string user = fmt::format("'{}'", by.word);
    const bool equality = by.word == "==" || by.word == "!=";
    const ValueType wanted = equality ? left.type : by.apply ? NUMBER : TRUTH;
    require(left, wanted, user);
    require(right, wanted, user);
    auto a = std::move(left.evaluate);
    auto b = std::move(right.evaluate);
    if (by.apply)
      return {by.result, [a = std::move(a), b = std::move(b), apply = by.apply](const Facts& it) {
                const double first = numberOf(a(it)); // in order, as either may draw on chance
                return finite(apply(first, numberOf(b(it))));
              }};
    if (equality)
      return {TRUTH, [a = std::move(a), b = std::move(b), same = by.word == "=="](const Facts& it) {
                const Value first = a(it);
                return truth((first == b(it)) == same);
              }};
    return {TRUTH, [a = std::move(a), b = std::move(b), both = by.word == "and"](const Facts& it) {
              return truth(both ? isTrue(a(it)) && isTrue(b(it)) : isTrue(a(it)) || isTrue(b(it)));
            }};
  }

  Term operand() {
    const std::string_view token = peek();
    if (token.empty()) throw Unreadable{"this ends too soon", "add the value that is missing"};
    ++next_;
    if (token == "not") return negation();
    if (token == "-") {
      Term term = above(bindingOfMinus);
      require(term, NUMBER, "'-'");
      return {NUMBER, [a = std::move(term.evaluate)](const Facts& it) { return -numberOf(a(it)); }};
    }
    if (token == "(") {
      if (++brackets_ > Expression::deepest) throw tooDeep();
      Term term = above(0);
      close();
      --brackets_;
      return term;
    }
    if (token == ")" || token == "," || operatorOf(token))
      throw Unreadable{fmt::format("a value is missing before '{}'", token), "add it"};
    Term term = word(token);
    term.token = token;
    return term;
  }

  Term negation() {
    hoped_ = !hoped_;
    Term term = above(bindingOfNot);
    hoped_ = !hoped_;
    require(term, TRUTH, "'not'");
    return {TRUTH,
            [a = std::move(term.evaluate)](const Facts& it) { return truth(!isTrue(a(it))); }};
  }

  static Term constant(ValueType type, Value value) {
    return {type, [value = std::move(value)](const Facts&) { return value; }};
  }

  Term word(std::string_view token) {
    if (token.starts_with('\'')) return constant(TEXT, std::string(unquoted(token)));
    if (token == "true" || token == "false") return constant(TRUTH, truth(token == "true"));
    if (double number = 0; detail::parseScalar(token, typeOf<double>(), &number))
      return constant(NUMBER, number);
    const bool variable = token.starts_with('$');
    if (token.find_first_of(variable ? "<>=+*-/%" : "<>=+*$") != std::string_view::npos)
      throw Unreadable{fmt::format("'{}' is not one name", token),
                       "put spaces around each operator, as in `$lost * 2 >= 5`"};
    if (variable) return variableOf(token);
    if (take("(")) return call(token);
    problems_.mention("facts", token, where_, KATA_WARNING, where_);
    if (vocabulary_.variables.contains(token))
      problems_.warning(where_, fmt::format("'{}' here is a fact of the story", token),
                        fmt::format("write `${}` for the event's own value", token));
    return {FACT, [fact = Name(token), hoped = hoped_](const Facts& facts) {
              return finite(facts(fact, hoped));
            }};
  }

  static std::string_view unquoted(std::string_view token) {
    return token.substr(1, token.size() - 2);
  }

  Term variableOf(std::string_view token) const {
    const auto found = vocabulary_.variables.find(token.substr(1));
    if (found == vocabulary_.variables.end())
      throw Unreadable{fmt::format("there is no {} here", token),
                       vocabulary_.variables.empty()
                           ? "only a trigger has names that begin with $; a fact has none"
                           : suggest(token, keysOf(vocabulary_.variables, "$"))};
    return {found->second.type,
            [read = found->second.read](const Facts&) { return finite(read()); }, token,
            found->second.category};
  }

  Term call(std::string_view name) {
    auto functions = arithmetic();
    functions.insert(vocabulary_.functions.begin(), vocabulary_.functions.end());
    const auto found = functions.find(name);
    if (found == functions.end())
      throw Unreadable{fmt::format("there is no function '{}' here", name),
                       suggest(name, keysOf(functions))};
    const Vocabulary::Function& function = found->second;
    std::vector<Term> arguments;
    for (bool more = peek() != ")"; more; more = take(",")) {
      if (peek().starts_with('\'') && !function.category.empty())
        problems_.mention(function.category, unquoted(peek()), where_, KATA_FLAW);
      arguments.push_back(above(0));
    }
    close();
    if (arguments.size() != function.parameters.size())
      throw Unreadable{fmt::format("'{}' takes {}, but is given {}", name,
                                   function.parameters.size(), arguments.size()),
                       "write that many values between its brackets"};
    for (std::size_t i = 0; i < arguments.size(); ++i)
      require(arguments[i], function.parameters[i], fmt::format("'{}'", name));
    return {function.result,
            [apply = function.call, arguments = std::move(arguments)](const Facts& facts) {
              std::vector<Value> values;
              values.reserve(arguments.size());
              for (const Term& argument : arguments) values.push_back(argument.evaluate(facts));
              return finite(apply(values));
            }};
  }

  std::vector<std::string_view> tokens_;
  std::size_t next_ = 0;
  Node where_;
  const Vocabulary& vocabulary_;
  Problems& problems_;
  bool hoped_ = true;
  int depth_ = 0;
  int brackets_ = 0;
};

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

std::optional<Expression> Expression::parse(std::string_view text, Node where, ValueType wanted,
                                            const Vocabulary& vocabulary, Problems& problems) {
  if (text.size() > longest) {
    problems.error(where, fmt::format("this expression is longer than {} bytes", longest),
                   "split it into several conditions");
    return std::nullopt;
  }
  try {
    Term term = Parser(text, where, vocabulary, problems).whole();
    require(term, wanted, "this place");
    Expression expression;
    expression.evaluate_ = std::move(term.evaluate);
    return expression;
  } catch (const Unreadable& mistake) {
    problems.error(where, fmt::format("{}, in `{}`", mistake.message, text), mistake.remedy);
    return std::nullopt;
  }
}

} // namespace kata
