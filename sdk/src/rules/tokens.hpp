#pragma once

#include <kata/expression.hpp>

#include <string_view>
#include <vector>

namespace kata::detail {

/// Splits an expression into brackets, commas, texts with their quotes, and words. An operator is
/// a word like any other, since the names of facts may hold - and /. It throws an
/// `Expression::Mistake`.
std::vector<std::string_view> tokensOf(std::string_view text);

} // namespace kata::detail
