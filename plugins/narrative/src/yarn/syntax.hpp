#pragma once
// One line of Yarn, taken apart.

#include <optional>
#include <string>
#include <vector>

namespace kata::narrative::yarn {

enum class Kind {
  // In an expression, whose parts lie in one row: no operator binds yet.
  EXPRESSION,
  NUMBER,
  STRING,
  TRUTH,
  VARIABLE,
  MEMBER,
  CALL,
  PREFIX,
  OPERATOR,
  NAME,
  // In words
  TEXT,
  ESCAPE,
  TAG,
  ARGUMENT,
  // Statements. IF and ONCE are also the conditions of a line or a node.
  LINE,
  OPTION,
  ALTERNATIVE,
  IF,
  ELSE_IF,
  ELSE,
  END_IF,
  ONCE,
  END_ONCE,
  SET,
  DECLARE,
  JUMP,
  DETOUR,
  RETURN,
  ENUM,
  CASE,
  END_ENUM,
  RUN,
  COMMAND,
  ALWAYS
};

struct Syntax {
  Kind kind = Kind::LINE;
  std::string text;
  std::size_t offset = 0; ///< in its line
  std::vector<Syntax> parts;

  /// The first part of that kind, or null.
  const Syntax* find(Kind wanted) const;
};

/// These give nothing for a line that is not Yarn. Their stack grows with its brackets, so count
/// those first.
std::optional<std::vector<Syntax>> parseStatements(std::string_view line);
/// What follows `when:`.
std::optional<std::vector<Syntax>> parseWhen(std::string_view value);

} // namespace kata::narrative::yarn
