#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kata::detail {

/// Thrown for an expression that cannot be read.
struct Unreadable {
  std::string message;
  std::string remedy;
};

/// Splits an expression into brackets, commas, texts with their quotes, and words. An operator is
/// a word like any other, since the names of facts may hold - and /.
std::vector<std::string_view> tokensOf(std::string_view text);

} // namespace kata::detail
