#pragma once

#include <kata/values.hpp>

#include <utility>

namespace kata {

/// Fills the blanks in words that come from data: fill("{count} left", {{"count", "3"}}). All other
/// text stays as it is, and so does whatever a value holds.
std::string fill(std::string_view words, List<std::pair<std::string_view, Text>> values);

} // namespace kata
