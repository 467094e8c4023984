#include <kata/waits.hpp>

#include <kata/events/facts.hpp>
#include <kata/format.hpp>

#include "tokens.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace kata {
namespace {

bool isFactName(std::string_view token, std::string_view next) {
  constexpr std::array words{"and", "or", "not", "true", "false"};
  const auto first = static_cast<unsigned char>(token.front());
  return (std::isalpha(first) != 0 || first == '_' || first > 127) && next != "(" &&
         std::ranges::count(words, token) == 0;
}

} // namespace

std::string explainCondition(const Bus& bus, std::string_view condition) {
  std::vector<std::string_view> tokens;
  try {
    tokens = detail::tokensOf(condition);
  } catch (const Expression::Mistake& mistake) {
    return fmt::format("`{}` cannot be read: {}", condition, mistake.message);
  }
  std::vector<std::string> values;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!isFactName(tokens[i], i + 1 < tokens.size() ? tokens[i + 1] : "")) continue;
    const Fact* fact = bus.get<Fact>(Name(tokens[i]));
    const std::string value = !fact ? fmt::format("{} is not set", tokens[i])
                              : fact->text.empty()
                                  ? fmt::format("{} is {:g}", tokens[i], fact->number)
                                  : fmt::format("{} is '{}'", tokens[i], fact->text);
    if (std::ranges::count(values, value) == 0) values.push_back(value);
  }
  return values.empty() ? fmt::format("`{}` is false", condition)
                        : fmt::format("`{}` is false ({})", condition, fmt::join(values, ", "));
}

} // namespace kata
