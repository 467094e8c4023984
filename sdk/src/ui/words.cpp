#include <kata/words.hpp>

#include <algorithm>

namespace kata {

std::string fill(std::string_view words, List<std::pair<std::string_view, Text>> values) {
  std::string filled;
  while (!words.empty()) {
    const auto* blank = std::ranges::find_if(values, [&](const auto& value) {
      return words.starts_with('{') && words.substr(1).starts_with(value.first) &&
             words.substr(1 + value.first.size()).starts_with('}');
    });
    const bool found = blank != values.end();
    filled += found ? blank->second.view() : words.substr(0, 1);
    words.remove_prefix(found ? blank->first.size() + 2 : 1);
  }
  return filled;
}

} // namespace kata
