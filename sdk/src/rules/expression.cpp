#include <kata/expression.hpp>

#include "tokens.hpp"

#include <kata/detail/scalars.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kata {
namespace {

using Unreadable = Expression::Mistake;
using enum ValueType;

struct Term {
  Expression value;
  std::string_view token{};    ///< if it is only one
  std::string_view category{}; ///< of a variable's names
};

struct Operator {
  std::string_view word;
  int binding; ///< the higher is worked out first
};

constexpr int bindingOfNot = 3;
constexpr int bindingOfComparison = 4;
constexpr int bindingOfMinus = 7;

constexpr std::array<Operator, 13> operators{{{"or", 1},
                                              {"and", 2},
                                              {"==", 4},
                                              {"!=", 4},
                                              {"<", 4},
                                              {"<=", 4},
                                              {">", 4},
                                              {">=", 4},
                                              {"+", 5},
                                              {"-", 5},
                                              {"*", 6},
                                              {"/", 6},
                                              {"%", 6}}};

const Operator* operatorOf(std::string_view word) {
  const auto* found = std::ranges::find(operators, word, &Operator::word);
  return found == operators.end() ? nullptr : found;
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
      const Term right = above(next->binding);
      checkName(left, right);
      checkName(right, left);
      left = {Expression::joined(left.value, next->word, right.value, where_, problems_)};
      if (const Operator* after = operatorOf(peek());
          after && after->binding == bindingOfComparison && next->binding == bindingOfComparison)
        throw Unreadable{"comparisons cannot be chained", "write `a < b and b < c`"};
    }
    --depth_;
    return left;
  }

  void checkName(const Term& variable, const Term& other) const {
    if (variable.category.empty() || other.token.empty()) return;
    if (other.value.type() == FACT)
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

  Term operand() {
    const std::string_view token = peek();
    if (token.empty()) throw Unreadable{"this ends too soon", "add the value that is missing"};
    ++next_;
    if (token == "not") return negation();
    if (token == "-") return {Expression::prefixed("-", above(bindingOfMinus).value)};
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
    const Term term = above(bindingOfNot);
    hoped_ = !hoped_;
    return {Expression::prefixed("not", term.value)};
  }

  Term word(std::string_view token) {
    if (token.starts_with('\'')) return {Expression::constant(TEXT, unquoted(token))};
    if (token == "true" || token == "false")
      return {Expression::constant(TRUTH, token == "true" ? 1.0 : 0.0)};
    if (double number = 0; detail::parseScalar(token, typeOf<double>(), &number))
      return {Expression::constant(NUMBER, number)};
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
    return {Expression::fact(token, hoped_)};
  }

  /// Within it, two quotes stand for one.
  static std::string unquoted(std::string_view token) {
    std::string text;
    for (std::size_t at = 1; at + 1 < token.size(); at += token[at] == '\'' ? 2 : 1)
      text += token[at];
    return text;
  }

  Term variableOf(std::string_view token) const {
    const auto found = vocabulary_.variables.find(token.substr(1));
    if (found == vocabulary_.variables.end()) {
      std::vector<std::string> known;
      known.reserve(vocabulary_.variables.size());
      for (const auto& [name, variable] : vocabulary_.variables) known.push_back('$' + name);
      throw Unreadable{fmt::format("there is no {} here", token),
                       known.empty() ? "only a trigger has names that begin with $; a fact has none"
                                     : suggest(token, known)};
    }
    const auto read = [get = found->second.read](const Expression::Facts&) {
      const Value value = get();
      return std::isfinite(numberOf(value)) ? value : Value();
    };
    return {{found->second.type, read}, token, found->second.category};
  }

  Term call(std::string_view name) {
    const auto found = vocabulary_.functions.find(name);
    const std::string_view category =
        found == vocabulary_.functions.end() ? std::string_view() : found->second.category;
    std::vector<Expression> arguments;
    for (bool more = peek() != ")"; more; more = take(",")) {
      if (peek().starts_with('\'') && !category.empty())
        problems_.mention(category, unquoted(peek()), where_, KATA_FLAW);
      arguments.push_back(above(0).value);
    }
    close();
    return {Expression::call(name, std::move(arguments), vocabulary_)};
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

std::optional<Expression> Expression::parse(std::string_view text, Node where, ValueType wanted,
                                            const Vocabulary& vocabulary, Problems& problems) {
  if (text.size() > longest) {
    problems.error(where, fmt::format("this expression is longer than {} bytes", longest),
                   "split it into several conditions");
    return std::nullopt;
  }
  try {
    Expression expression = Parser(text, where, vocabulary, problems).whole().value;
    expression.require(wanted, "this place");
    if (expression.alone_) noteType(expression.first_, wanted, where, problems);
    return expression;
  } catch (const Unreadable& mistake) {
    problems.error(where, fmt::format("{}, in `{}`", mistake.message, text), mistake.remedy);
    return std::nullopt;
  }
}

} // namespace kata
