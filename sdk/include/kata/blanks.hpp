#pragma once

#include <kata/expression.hpp>

namespace kata {

/// Text that shows the values of expressions: "You have {has.gold} obols." `\{` is a plain brace.
/// So is one that is never closed, or that holds a number, or `key:`, which is left for `KeyNames`.
class Blanks {
public:
  /// Words, and then perhaps a value.
  struct Part {
    std::string words;
    std::optional<Expression> value;
    std::string spelling; ///< of that, with its braces
  };

  /// A blank with a mistake is reported as a flaw, and is shown as it is written.
  Blanks(std::string_view text, Node where, const Vocabulary& vocabulary, Problems& problems);

  /// False if `fill` would give the text as it is.
  static bool areIn(std::string_view text);
  std::string fill(const Expression::Facts& facts) const;
  /// The same in the player's language. A translation can move the blanks, and can add none.
  std::string translated(const Expression::Facts& facts) const;

  std::vector<Part> parts;
};

} // namespace kata
