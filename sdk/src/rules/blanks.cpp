#include <kata/blanks.hpp>

#include <kata/text.hpp>
#include <kata/words.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata {
namespace {

constexpr std::string_view plainBrace = "\\{";

/// The blank, with its braces, that the text begins with; or nothing.
std::string_view blankAt(std::string_view text) {
  if (!text.starts_with('{')) return {};
  const std::size_t end = text.find_first_of("{}\n", 1);
  if (end == std::string_view::npos || text[end] != '}' ||
      text.find_first_not_of("0123456789 ", 1) == end || lowerCase(text.substr(1, 4)) == "key:")
    return {};
  return text.substr(0, end + 1);
}

std::optional<Expression> valueOf(std::string_view blank, Node where, const Vocabulary& vocabulary,
                                  Problems& problems) {
  const std::string_view inside = blank.substr(1, blank.size() - 2);
  Problems trial([&](KataSeverity severity, Node, auto message, auto remedy) {
    if (severity == KATA_ERROR)
      problems.flaw(where, fmt::format("the blank {} cannot be filled: {}", blank, message),
                    fmt::format("{}. For a plain brace, write {}", remedy, plainBrace));
  });
  if (!Expression::parse(inside, where, ValueType::FACT, vocabulary, trial)) return std::nullopt;
  return Expression::parse(inside, where, ValueType::FACT, vocabulary, problems);
}

} // namespace

Blanks::Blanks(std::string_view text, Node where, const Vocabulary& vocabulary, Problems& problems)
    : parts(1) {
  while (!text.empty()) {
    const std::string_view blank = blankAt(text);
    std::size_t length = std::max<std::size_t>(blank.size(), 1);
    Part& part = parts.back();
    if (text.starts_with(plainBrace)) {
      part.value = Expression::constant(ValueType::TEXT, std::string("{"));
      length = plainBrace.size();
    } else if (!blank.empty()) {
      part.value = valueOf(blank, where, vocabulary, problems);
    }
    (part.value ? part.spelling : part.words) += text.substr(0, length);
    if (part.value) parts.emplace_back();
    text.remove_prefix(length);
  }
}

bool Blanks::areIn(std::string_view text) {
  for (std::size_t at = text.find('{'); at < text.size(); at = text.find('{', at + 1))
    if (!blankAt(text.substr(at)).empty()) return true;
  return text.find(plainBrace) != std::string_view::npos;
}

std::string Blanks::fill(const Expression::Facts& facts) const {
  std::string text;
  for (const Part& it : parts) text += it.value ? it.words + it.value->shown(facts) : it.words;
  return text;
}

std::string Blanks::translated(const Expression::Facts& facts) const {
  std::string english;
  for (const Part& it : parts) english += it.words + it.spelling;
  const std::string words = translate(english);
  if (words == english) return fill(facts);
  std::string text;
  for (std::string_view rest = words; !rest.empty();) {
    const auto blank = std::ranges::find_if(
        parts, [&](const Part& it) { return it.value && rest.starts_with(it.spelling); });
    const bool found = blank != parts.end() && blank->value;
    text += found ? translate(blank->value->shown(facts)) : std::string(1, rest[0]);
    rest.remove_prefix(found ? blank->spelling.size() : 1);
  }
  return text;
}

} // namespace kata
