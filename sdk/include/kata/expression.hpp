#pragma once
// The language of `when`, `set`, blanks in text and the fields that are worked out: `$lost >= 5 and
// not met.sage`. docs/content/expressions.md describes it for those who write it.

#include <kata/problems.hpp>

#include <map>
#include <memory>
#include <optional>
#include <variant>

namespace kata {

/// True is 1 and false is 0. A number is always finite.
using Value = std::variant<double, std::string, Entity>;

enum class ValueType { TRUTH, NUMBER, TEXT, ENTITY, FACT };

inline Value truthValue(bool holds) {
  return holds ? 1.0 : 0.0;
}
bool isTrue(const Value& value);
/// These give 0, no text and no entity for a value of another type.
double numberOf(const Value& value);
std::string_view textOf(const Value& value);
Entity entityOf(const Value& value);
/// As a player reads it: a number has at most four decimals.
std::string shown(const Value& value);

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

  /// Adds `chance` and `random`. `share` draws a number from 0 up to 1.
  void addChance(const std::function<double()>& share);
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
  Value evaluate(const Facts& facts) const { return evaluate_ ? (*evaluate_)(facts) : Value(); }
  /// Its value as a player reads it.
  std::string shown(const Facts& facts) const;
  ValueType type() const { return type_; }
  bool isConstant() const { return constant_; }
  /// The fact `n` of `n + 1` or `n - $lost + 2`; otherwise none.
  Name addsTo() const { return alone_ ? Name() : first_; }
  /// The fact that is all of it; otherwise none.
  Name onlyFact() const { return alone_ ? first_ : Name(); }
  /// Lets `check` find a value that the fact never has: see `onFactValue` in <kata/facts.hpp>.
  static void noteValue(Name fact, std::string_view value, Node where, Problems& problems);
  /// Lets `check` find a fact that is a number in one place and text in another.
  static void noteType(Name fact, ValueType type, Node where, Problems& problems);

  // For the reader of another notation, such as Yarn's. These throw a `Mistake`.

  struct Mistake {
    std::string message;
    std::string remedy;
  };

  Expression() = default;
  Expression(ValueType type, std::function<Value(const Facts&)> evaluate);
  static Expression constant(ValueType type, Value value);
  static Expression fact(Name name, bool hoped = true);
  /// `sign` is `-` or `not`.
  static Expression prefixed(std::string_view sign, const Expression& operand);
  static Expression joined(const Expression& left, std::string_view sign, const Expression& right,
                           Node where, Problems& problems);
  static Expression call(std::string_view name, std::vector<Expression> arguments,
                         const Vocabulary& vocabulary);
  /// A fact, whose type is known.
  Expression as(ValueType type) const;
  /// `user` is what the message calls the place that wants it.
  void require(ValueType wanted, std::string_view user) const;

private:
  std::shared_ptr<const std::function<Value(const Facts&)>> evaluate_;
  ValueType type_ = ValueType::NUMBER;
  bool constant_ = false;
  Name first_;         ///< the fact that it begins with, if all the rest is added or taken away
  bool alone_ = false; ///< there is no rest
};

} // namespace kata
