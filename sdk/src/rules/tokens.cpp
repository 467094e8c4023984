#include "tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace kata::detail {
namespace {

using Unreadable = Expression::Mistake;

constexpr std::string_view spaces = " \t\r\n";

void refuseForeignOperators(std::string_view word) {
  using Meant = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Meant, 9> foreign{{{"=", "=="},
                                          {"===", "=="},
                                          {"<>", "!="},
                                          {"=>", ">="},
                                          {"=<", "<="},
                                          {"&&", "and"},
                                          {"||", "or"},
                                          {"AND", "and"},
                                          {"OR", "or"}}};
  for (const auto& [written, meant] : foreign)
    if (word == written)
      throw Unreadable{fmt::format("'{}' is no operator", word), fmt::format("write `{}`", meant)};
  if (word.starts_with('!') && word != "!=")
    throw Unreadable{fmt::format("'{}' is not a condition", word),
                     fmt::format("write `not {}`", word.substr(1))};
  if (word.starts_with('"'))
    throw Unreadable{"text in an expression stands in single quotes", "write 'text'"};
}

} // namespace

std::vector<std::string_view> tokensOf(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::size_t at = text.find_first_not_of(spaces); at < text.size();
       at = text.find_first_not_of(spaces, at)) {
    std::size_t end = at + 1;
    if (text[at] == '\'') {
      end = text.find('\'', at + 1);
      while (end < text.size() && text.substr(end).starts_with("''"))
        end = text.find('\'', end + 2);
      if (end++ == std::string_view::npos)
        throw Unreadable{"a quote is never closed", "end the text with another '"};
    } else if (std::string_view("(),-").find(text[at]) == std::string_view::npos) {
      end = std::min({text.find_first_of(spaces, at), text.find_first_of("(),", at), text.size()});
      refuseForeignOperators(text.substr(at, end - at));
    }
    tokens.push_back(text.substr(at, end - at));
    at = end;
  }
  return tokens;
}

} // namespace kata::detail
