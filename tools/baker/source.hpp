#pragma once

#include "error.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace kata::baker {

struct Word {
  std::string text;
  Place place;
};

/// A command and its arguments. A block's body is its statements; a grid's is one word a row.
struct Statement {
  std::vector<Word> words;
  std::vector<Statement> body;
};

/// Every statement in a row, with no blocks made.
std::vector<Statement> statementsOf(std::string_view text);

/// `blocks` are the commands that run to an `end`.
/// Throws SourceError when blocks do not balance or the text is past the limits.
std::vector<Statement> parse(std::string_view text, std::span<const std::string_view> blocks);

} // namespace kata::baker
