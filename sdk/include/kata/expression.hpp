#pragma once
// The language of `when`, and of the fields that a trigger works out: `$lost >= 5 and not
// met.sage`. docs/content/expressions.md describes it for those who write it.

#include <kata/problems.hpp>

#include <map>
#include <optional>
#include <variant>

namespace kata {

/// True is 1 and false is 0. A number is always finite.
using Value = std::variant<double, std::string, Entity>;

enum class ValueType { TRUTH, NUMBER, TEXT, ENTITY, FACT };

bool isTrue(const Value& value);
/// These give 0, no text and no entity for a value of another type.
double numberOf(const Value& value);
std::string_view textOf(const Value& value);
Entity entityOf(const Value& value);

/// What expressions may use in one place, besides facts and the functions of arithmetic.
struct Vocabulary {
  struct Variable {
    ValueType type = ValueType::NUMBER;
    std::function<Value()> read;
    std::string_view
        category{}; ///< a text in quotes that it is compared with mentions one of these
  };
  struct Function {
    ValueType result = ValueType::NUMBER;
    std::vector<ValueType> parameters;
    std::function<Value(std::span<const Value>)> call;
    std::string_view category{}; ///< a text in quotes among its arguments mentions one of these
  };

  std::map<std::string, Variable, std::less<>> variables; ///< without their $
  std::map<std::string, Function, std::less<>> functions;
};

class Expression {
public:
  static constexpr std::size_t longest = 1000; ///< bytes
  static constexpr int deepest = 32;           ///< brackets within brackets

  /// Gives a fact's value. `hoped` is false under a `not`.
  using Facts = std::function<Value(Name fact, bool hoped)>;

  /// Nothing if it has a mistake, which is reported at `where`. It mentions each fact that it
  /// names, and keeps copies of what it uses of the vocabulary.
  static std::optional<Expression> parse(std::string_view text, Node where, ValueType wanted,
                                         const Vocabulary& vocabulary, Problems& problems);

  /// It cannot fail: what is no number, such as a division by zero, is 0.
  Value evaluate(const Facts& facts) const { return evaluate_(facts); }

private:
  std::function<Value(const Facts&)> evaluate_;
};

} // namespace kata
