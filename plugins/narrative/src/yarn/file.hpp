#pragma once
// A Yarn file as nodes, each a row of statements.

#include "yarn/places.hpp"
#include "yarn/syntax.hpp"

#include <kata/problems.hpp>

namespace kata::narrative::yarn {

inline constexpr std::size_t largestFile = std::size_t{1} << 20;
inline constexpr std::size_t longestLine = 4000;
inline constexpr int mostBrackets = 64; ///< in a line
inline constexpr int deepest = 32;      ///< blocks within blocks

struct Statement : Syntax {
  Node where;
  int indent = 0;
  bool afterBlank = false; ///< a blank line ends a group of options
};

struct Passage {
  Node title;
  std::vector<Statement> when;
  std::vector<Statement> body;
};

struct File {
  Name id;
  std::vector<Passage> passages;
};

/// Reports every line that cannot be read, and leaves it out.
File readFile(Name id, const std::string& path, std::string_view text, Places& places,
              Problems& problems);

} // namespace kata::narrative::yarn
